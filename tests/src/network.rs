//! Small networks made of namespaces. Use them inside [`crate::in_private_network`], which gives
//! the rights to make them. No cable leads to the machine's own network.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// A computer, a switch or a router: a network namespace, which lasts as long as this does.
pub struct Device {
    holder: Child,
}

/// How a router picks the outside port for a packet.
#[derive(Clone, Copy)]
pub enum Nat {
    /// The same one for every destination, as most home routers do. STUN can discover it.
    Cone,
    /// Another for each destination, as many mobile carriers do. Only a TURN relay gets through.
    Symmetric,
}

impl Device {
    /// A computer with no cables.
    pub fn computer() -> Self {
        Self::held_by(Command::new("unshare").arg("--net"))
    }

    /// The computer that the test itself runs on.
    pub fn this_one() -> Self {
        let own = Self::held_by(&mut Command::new("env"));
        assert_eq!(own.run("ip route"), "", "this test needs a private network");
        own
    }

    fn held_by(holder: &mut Command) -> Self {
        // It waits on a pipe, so it ends with the test even if the test is killed.
        holder.args(["sh", "-c", "echo ready; read -r _"]);
        let mut holder =
            holder.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("unshare runs");
        let said = holder.stdout.take().and_then(|pipe| BufReader::new(pipe).lines().next());
        let device = Self { holder };
        assert!(said.is_some(), "this test needs the right to make network namespaces");
        device.run("ip link set lo up");
        device
    }

    /// A switch with two separate segments. Cables start on the first.
    pub fn switch() -> Self {
        let switch = Self::computer();
        switch.run("for n in 0 1; do ip link add name segment$n up type bridge; done");
        switch
    }

    /// As a switch, takes a cable from `device`, which gets `ip` in a /24.
    pub fn plug(&self, device: &Self, ip: &str) {
        let (port, id) = (device.port(), device.holder.id());
        self.run(&format!("ip link add name {port} type veth peer name uplink netns {id}"));
        self.run(&format!("ip link set {port} master segment0 up"));
        device.run(&format!("ip address add {ip}/24 dev uplink; ip link set uplink up"));
    }

    /// As a switch, moves a device's cable to segment 0 or 1. The device notices only silence.
    pub fn move_cable(&self, device: &Self, segment: u8) {
        self.run(&format!("ip link set {} master segment{segment}", device.port()));
    }

    /// As a switch, takes a new router at `ip`. Returns it, and a computer behind it whose address
    /// starts with `subnet`.
    pub fn plug_home(&self, ip: &str, subnet: &str, nat: Nat) -> [Self; 2] {
        let (router, computer) = (Self::switch(), Self::computer());
        self.plug(&router, ip);
        router.plug(&computer, &format!("{subnet}.2"));
        router.run(&format!("ip address add {subnet}.1/24 dev segment0"));
        router.run("echo 1 > /proc/sys/net/ipv4/ip_forward");
        let ports = match nat {
            Nat::Cone => "",
            Nat::Symmetric => "fully-random",
        };
        router.run(&format!(
            "nft 'table ip router {{
                chain leave {{ type nat hook postrouting priority srcnat; oif uplink masquerade {ports}; }}
                chain enter {{ type filter hook prerouting priority filter; iif uplink ct status & (snat | dnat) == 0 drop; }}
            }}'"
        ));
        computer.run(&format!("ip route add default via {subnet}.1"));
        [router, computer]
    }

    /// As a router, passes a TCP port on to the same port at `ip`.
    pub fn forward_port(&self, port: u16, ip: &str) {
        self.run(&format!(
            "nft 'table ip forwarding {{
                chain enter {{ type nat hook prerouting priority dstnat; tcp dport {port} dnat to {ip}; }}
            }}'"
        ));
    }

    /// The same command, run on this device.
    pub fn command(&self, command: &Command) -> Command {
        let mut inside = Command::new("nsenter");
        inside.arg(format!("--net=/proc/{}/ns/net", self.holder.id()));
        inside.arg(command.get_program()).args(command.get_args());
        inside
    }

    /// Runs a shell script on this device, and returns what it prints.
    pub fn run(&self, script: &str) -> String {
        let script = format!("PATH=$PATH:/usr/sbin:/sbin; {script}");
        let output = self.command(Command::new("sh").args(["-ec", &script])).output();
        let output = output.expect("nsenter runs");
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// What a switch calls its end of this device's cable.
    fn port(&self) -> String {
        format!("port{}", self.holder.id())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // This closes its pipe first.
        _ = self.holder.wait();
    }
}
