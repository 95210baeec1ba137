//! A virtual display with a keyboard and a mouse.

use std::path::PathBuf;
use std::process::{self, Command};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use gloam_tests::{Process, in_private_network, program, wait_for};
use image::RgbImage;
use tempfile::TempDir;

/// An X server of its own, and a folder for the test's files.
pub struct Desktop {
    server: Process,
    display: String,
    folder: TempDir,
}

/// Runs a test on a desktop, where the only network is loopback.
pub fn on_a_desktop(body: impl FnOnce(&Desktop)) {
    // Drawing in software takes every core, so these tests take turns.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    in_private_network(|| body(&Desktop::start()));
}

impl Desktop {
    fn start() -> Self {
        // Far from the numbers of real displays, and different for every test.
        static STARTED: AtomicU32 = AtomicU32::new(0);
        let number = 1_000 + process::id() % 3_000 * 16 + STARTED.fetch_add(1, Ordering::Relaxed);
        let display = format!(":{number}");
        // With `-r` no key repeats, however late a busy machine is in releasing it.
        let options = [
            "-screen",
            "0",
            "1280x720x24",
            "-nolisten",
            "tcp",
            "-noreset",
            "-r",
            "-displayfd",
            "2",
        ];
        let mut server = Process::start(Command::new("Xvfb").arg(&display).args(options));
        server.wait_for_line(&number.to_string());
        Self { server, display, folder: TempDir::new().unwrap() }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A command for one of our programs, run in the test's folder. `arguments` are split at spaces.
    pub fn command(&self, name: &str, arguments: &str) -> Command {
        let mut command = program(name);
        command.args(arguments.split(' ')).current_dir(&self.folder);
        command
    }

    /// Opens the game, waits until it has drawn something, and gives it the keyboard.
    pub fn open(&self, arguments: &str) -> Process {
        self.open_as(program("gloam"), arguments)
    }

    /// The same, for a chosen build of the game in its own environment.
    pub fn open_as(&self, game: Command, arguments: &str) -> Process {
        let mut game = self.launch(game, arguments);
        wait_for_log(&mut game, "showing floor", 1);
        self.xdotool("search --sync --onlyvisible --name ^Gloam$ windowfocus --sync");
        game
    }

    /// Starts a build of the game on this display, and waits for nothing.
    pub fn launch(&self, game: Command, arguments: &str) -> Process {
        // A test run in the background ignores Ctrl-C, and the game would inherit that.
        let mut command = Command::new("env");
        command.arg("--default-signal=INT").arg(game.get_program());
        for (name, value) in game.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
            .args(arguments.split(' '))
            .current_dir(&self.folder)
            .args(["--data-dir", "data", "--quality", "low"])
            .env("RUST_LOG", "error,gloam=info");
        Process::start(command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY"))
    }

    /// What a game that has the keyboard shows, by way of its own screenshot key.
    pub fn photograph(&self, game: &mut Process) -> RgbImage {
        const SAVED: &str = "Screenshot saved: ";
        let taken = game.stderr().matches(SAVED).count();
        self.xdotool("key F8");
        wait_for_log(game, SAVED, taken + 1);
        let log = game.stderr();
        let file = log.rsplit(SAVED).next().and_then(|rest| rest.lines().next()).unwrap();
        image::open(self.file(file)).unwrap().into_rgb8()
    }

    /// Presses keys, moves the mouse or resizes the window.
    pub fn xdotool(&self, arguments: &str) {
        let mut command = Command::new("xdotool");
        let finished =
            Process::start(command.args(arguments.split(' ')).env("DISPLAY", &self.display))
                .finish();
        assert_eq!(finished.status, Some(0), "xdotool {arguments}: {finished:?}");
    }
}

impl Drop for Desktop {
    /// Asked nicely, the server removes its socket.
    fn drop(&mut self) {
        self.server.signal("TERM");
        wait_for("Xvfb to stop", || self.server.has_exited().then_some(()));
    }
}

/// Waits until the game has logged these words so many times.
pub fn wait_for_log(game: &mut Process, words: &str, times: usize) {
    wait_for(&format!("the game to log {words:?}"), || {
        let (has_exited, log) = (game.has_exited(), game.stderr());
        let is_there = log.matches(words).count() >= times;
        assert!(is_there || !has_exited, "it never logged {words:?}, only:\n{log}");
        is_there.then_some(())
    });
}
