//! Keeps real WebRTC off the machine's network. It binds every interface that it finds.

use std::ffi::OsStr;
use std::process::{Command, Stdio};

/// Set for every process inside a private network.
const INSIDE: &str = "NETCHECK_PRIVATE_NETWORK";

/// A command that runs `program` in a new network namespace with only loopback in it, if the
/// system offers one and this process is not in one already.
pub fn private_network(program: impl AsRef<OsStr>) -> Option<Command> {
    let inside = |program: &OsStr| {
        let mut command = Command::new("unshare");
        let script = r#"PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$0" "$@""#;
        command
            .args(["--map-root-user", "--net", "sh", "-c", script])
            .arg(program)
            .env(INSIDE, "1");
        command
    };
    let works =
        || inside("true".as_ref()).stderr(Stdio::null()).status().is_ok_and(|it| it.success());
    (std::env::var_os(INSIDE).is_none() && works()).then(|| inside(program.as_ref()))
}

/// Starts this program afresh, in this same process, inside a private network. It returns only if
/// there is no need or no way, and says whether the process is inside one.
pub fn enter_private_network() -> bool {
    #[cfg(unix)]
    if let Some(mut command) = std::env::current_exe().ok().and_then(private_network) {
        _ = std::os::unix::process::CommandExt::exec(command.args(std::env::args_os().skip(1)));
    }
    std::env::var_os(INSIDE).is_some()
}
