//! Headless Chromium, worked through ChromeDriver, on a network that it shares only with a host.

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs};

use base64::prelude::*;
use gloam_tests::{Device, Peer, Process, in_private_network, program, wait_for};
use serde::Deserialize;
use serde_json::{Value, json};

const DRIVER: &str = "http://127.0.0.1:9515";
const SITE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../dist/web");

/// The size of a screen in the page's pixels, and how many of its own make one.
#[derive(Clone, Copy)]
pub struct Screen {
    size: [u32; 2],
    density: u32,
    is_touch: bool,
}

pub const DESKTOP: Screen = Screen { size: [960, 540], density: 1, is_touch: false };
pub const PHONE: Screen = Screen { size: [390, 844], density: 2, is_touch: true };

pub struct Chromium {
    session: String,
    screen: Screen,
    _driver: Process,
}

/// What `gloam.read()` gives.
#[derive(Deserialize, Debug)]
pub struct Reading {
    /// Words, and where their middle is in the screen's own pixels.
    pub lines: Vec<(String, f32, f32)>,
    pub frame: Option<u32>,
    pub hero: Option<Hero>,
}

#[derive(Deserialize, Clone, Copy, Debug)]
pub struct Hero {
    pub floor: u16,
    pub place: [f32; 3],
    pub yaw: f32,
    pub kills: u32,
    pub gold: u32,
}

/// Runs a test with a browser, a host that serves the site, and the link that the host prints.
pub fn with_a_host(options: &str, screen: Screen, body: impl FnOnce(&mut Chromium, Peer, String)) {
    // Drawing in software takes every core, so these tests take turns.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    in_private_network(|| {
        let [switch, own, other] = [Device::switch(), Device::this_one(), Device::computer()];
        switch.plug(&own, "10.7.0.2");
        switch.plug(&other, "10.7.0.3");
        // A page is offered only the interface that has the default route.
        own.run("ip route add default via 10.7.0.3");
        let mut netcheck = program("netcheck");
        netcheck.args(["host", "--web", SITE]);
        let options = format!("--listen 10.7.0.3:0 --wait-for 1 {options}");
        let mut host = Peer::start(other.command(&netcheck), &options);
        let link = host.process.wait_for_line("link: ");
        body(&mut Chromium::start(screen), host, link);
    });
}

impl Chromium {
    fn start(screen: Screen) -> Self {
        let driver = Process::start(Command::new("chromedriver").arg("--port=9515"));
        wait_for("ChromeDriver", || ureq::get(format!("{DRIVER}/status")).call().ok());
        let density = format!("--force-device-scale-factor={}", screen.density);
        let mut args = vec![
            "--headless",
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--autoplay-policy=document-user-activation-required",
            "--disable-background-networking",
            "--disable-component-update",
            "--no-proxy-server",
            &density,
        ];
        let is_root = fs::metadata("/proc/self").unwrap().uid() == 0;
        args.extend(is_root.then_some("--no-sandbox"));
        // These would keep a hidden tab at full speed, as no user's is.
        let left_out =
            ["disable-background-timer-throttling", "disable-backgrounding-occluded-windows"];
        let wanted = json!({
            "goog:chromeOptions": { "args": args, "excludeSwitches": left_out },
            "goog:loggingPrefs": { "browser": "ALL" },
            "timeouts": { "script": 120_000 },
        });
        let made = post(
            &format!("{DRIVER}/session"),
            &json!({ "capabilities": { "alwaysMatch": wanted } }),
        );
        let session = format!("{DRIVER}/session/{}", made["sessionId"].as_str().unwrap());
        let browser = Self { session, screen, _driver: driver };
        browser.devtools(
            "Emulation.setTouchEmulationEnabled",
            json!({ "enabled": screen.is_touch, "maxTouchPoints": 5 }),
        );
        browser.fit();
        browser
    }

    /// Turns the screen on its side, or back.
    pub fn rotate(&mut self) {
        self.screen.size.reverse();
        self.fit();
    }

    fn fit(&self) {
        let Screen { size: [width, height], density, is_touch } = self.screen;
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": density, "mobile": is_touch });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// In the page's pixels.
    pub fn size(&self) -> [f32; 2] {
        self.screen.size.map(|side| side as f32)
    }

    pub fn command(&self, name: &str, arguments: Value) -> Value {
        post(&format!("{}/{name}", self.session), &arguments)
    }

    pub fn devtools(&self, name: &str, arguments: Value) -> Value {
        self.command("goog/cdp/execute", json!({ "cmd": name, "params": arguments }))
    }

    /// The value of an expression in the page, once any promise has been kept.
    pub fn evaluate(&self, expression: &str) -> Value {
        self.command(
            "execute/sync",
            json!({ "script": format!("return {expression}"), "args": [] }),
        )
    }

    /// Loads an address, and waits for the game or for a message in its place, which it returns.
    pub fn load(&self, address: &str) -> Option<String> {
        for url in ["about:blank", address] {
            self.command("url", json!({ "url": url }));
        }
        wait_for("the page to load", || {
            let is_playing = self.evaluate("cover.hidden") == true;
            self.message().map(Some).or(is_playing.then_some(None))
        })
    }

    /// Why the game has stopped, if it has.
    pub fn message(&self) -> Option<String> {
        let words = self.evaluate(
            "!cover.querySelector('button').hidden && cover.querySelector('p').textContent",
        );
        words.as_str().map(str::to_owned)
    }

    /// What the game shows in its next frame.
    #[track_caller]
    pub fn read(&self) -> Reading {
        assert_eq!(self.message(), None, "{:#?}", self.errors());
        serde_json::from_value(self.evaluate("gloam.read()")).unwrap()
    }

    /// Waits for some words, and says where they are in the page's pixels. A line of just those
    /// is taken before one that only contains them, and then the one in front.
    pub fn find(&self, words: &str) -> [f32; 2] {
        wait_for(&format!("the words {words:?}"), || self.look_for(words))
    }

    pub fn look_for(&self, words: &str) -> Option<[f32; 2]> {
        let found = self.read().lines.into_iter().filter(|(line, ..)| line.contains(words));
        let (_, x, y) = found.max_by_key(|(line, ..)| line == words)?;
        Some([x, y].map(|it| it / self.screen.density as f32))
    }

    pub fn hero(&self) -> Hero {
        wait_for("a hero", || self.read().hero)
    }

    /// What the page has logged as errors since the last call.
    pub fn errors(&self) -> Vec<String> {
        let log = self.command("se/log", json!({ "type": "browser" }));
        let lines = log
            .as_array()
            .unwrap()
            .iter()
            .map(|line| (&line["level"], line["message"].to_string()));
        lines
            .filter(|(level, words)| *level == "SEVERE" || words.contains("ERROR"))
            .map(|(_, it)| it)
            .collect()
    }

    pub fn picture(&self, name: &str) {
        let Some(folder) = env::var_os("BROWSER_PICTURES") else { return };
        let png = self.devtools("Page.captureScreenshot", json!({}));
        let png = BASE64_STANDARD.decode(png["data"].as_str().unwrap()).unwrap();
        fs::write(Path::new(&folder).join(name).with_extension("png"), png).unwrap();
    }
}

impl Drop for Chromium {
    /// Killing the driver alone would leave the browser running.
    fn drop(&mut self) {
        if std::thread::panicking() {
            _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| self.picture("failure")));
        }
        _ = ureq::delete(&self.session).call();
    }
}

fn post(url: &str, body: &Value) -> Value {
    let request = ureq::post(url).config().http_status_as_error(false).build();
    let mut response = request.send_json(body).unwrap();
    let mut answer: Value = response.body_mut().read_json().unwrap();
    assert!(response.status().is_success(), "{url} {body}: {}", answer["value"]["message"]);
    answer["value"].take()
}
