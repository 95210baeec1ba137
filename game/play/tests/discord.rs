//! Rich presence, as a stand-in for Discord's desktop program hears it.

#![cfg(unix)]

use std::io::{Read, Write};
use std::os::unix::net::{UnixListener, UnixStream};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use gloam_play::social::{Presence, Social, SocialArgs};
use gloam_play::{Part, Plan};
use serde_json::{Value, json};

const CHILD: &str = "GLOAM_TEST_CHILD";

#[test]
fn discord_hears_nothing_unless_it_has_an_id_and_is_found_again_after_a_restart() {
    // The socket's folder comes from the environment, which only a new process can be given safely.
    let Some(folder) = env::var_os(CHILD) else {
        let folder = tempfile::tempdir().unwrap();
        let mut test = Command::new(env::current_exe().unwrap());
        for variable in [CHILD, "XDG_RUNTIME_DIR", "TMPDIR", "TMP", "TEMP"] {
            test.env(variable, folder.path());
        }
        return assert!(test.env_remove("SNAP").status().unwrap().success());
    };
    let listener = UnixListener::bind(std::path::Path::new(&folder).join("discord-ipc-0")).unwrap();
    let mut silent = open(None);
    silent.show(Presence::idle());
    thread::sleep(Duration::from_millis(200));
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
    listener.set_nonblocking(false).unwrap();

    let mut social = open(Some(1234));
    social.show(Presence { doing: "On floor 3".into(), players: Some(2) });
    let activity = first_activity(&listener);
    assert_eq!(
        (&activity["details"], &activity["party"]["size"]),
        (&json!("On floor 3"), &json!([2, 8]))
    );

    social.show(Presence::idle());
    assert_eq!(first_activity(&listener), json!({"details": "In the menus"}));
}

fn open(app_id: Option<u64>) -> Social {
    let args = SocialArgs {
        discord_app_id: app_id.and_then(|it| it.try_into().ok()),
        ..Default::default()
    };
    let plan =
        Plan::new(Arc::new(gloam_content::embedded().unwrap()), Part::Local(Default::default()));
    Social::open(&args, None, &plan).unwrap()
}

/// Serves one connection as far as its first activity, and hangs up.
fn first_activity(listener: &UnixListener) -> Value {
    let mut stream = listener.accept().unwrap().0;
    assert_eq!(exchange(&mut stream), json!({"v": 1, "client_id": "1234"}));
    let command = exchange(&mut stream);
    assert_eq!(command["cmd"], "SET_ACTIVITY");
    command["args"]["activity"].clone()
}

/// A frame is an opcode, a length and JSON.
fn exchange(stream: &mut UnixStream) -> Value {
    let mut header = [0; 8];
    stream.read_exact(&mut header).unwrap();
    let mut body = vec![0; u32::from_le_bytes(header[4..].try_into().unwrap()) as usize];
    stream.read_exact(&mut body).unwrap();
    stream.write_all(b"\x01\0\0\0\x02\0\0\0{}").unwrap();
    serde_json::from_slice(&body).unwrap()
}
