//! What a run comes to: the JSON report, and the exit status.

mod tally;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
pub(crate) use tally::Tally;

use crate::forensics::Diff;
use crate::{Frame, Game, GaugeKind, NetworkDetail, print_line};

/// A run of this many frames must show that it was really played.
const LONG_RUN_FRAMES: u64 = 1_800;

/// The figures of one machine's run, or of several put together.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// Whether the exit status is 0.
    pub ok: bool,
    /// Why not.
    pub error: Option<String>,
    /// Frames confirmed.
    pub frames: u64,
    /// The last one's checksum, in hex.
    pub checksum: Option<String>,
    /// Frames whose checksum was compared with another peer's, a resimulation's or a recording's.
    pub compared: u64,
    /// Those of them that were compared with another peer's.
    pub compared_with_peers: u64,
    /// Rollbacks.
    pub rollbacks: u64,
    /// Ticks on which the machine could not advance.
    pub stalls: u64,
    /// The longest time without advancing, once started.
    pub longest_pause_ms: u64,
    /// The greatest input delay, in frames.
    pub input_delay: u32,
    /// Payload handed to the transport, all links together.
    pub sent_bytes_per_s: u64,
    /// The game's own [`Gauge`](crate::Gauge)s.
    #[serde(flatten)]
    pub gauges: BTreeMap<String, Value>,
    /// Machines that came after frame 0.
    pub joins: u64,
    /// Machines that went after frame 0.
    pub leaves: u64,
    /// Desyncs healed.
    pub recoveries: u64,
    /// Every desync, healed or not.
    pub desyncs: Vec<Desync>,
    /// How the network treated each machine that ran in real time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub network: Vec<NetworkDetail>,
    /// Whether it is the user's input, and not a check, that failed.
    #[serde(skip)]
    pub is_refusal: bool,
}

/// One desync in a [`Report`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Desync {
    /// The first frame that differs.
    pub frame: Frame,
    /// The odd peer out, counted from 0 in join order, if there was a majority.
    pub peer: Option<u32>,
    /// The phase in which it arose, if that could be established.
    pub phase: Option<String>,
    /// The paths of the fields that differ.
    pub fields: Vec<String>,
    /// The bundle.
    pub bundle: Option<PathBuf>,
    /// A shell command that repeats it.
    pub repro: String,
    /// All of it with the fields' values, for people.
    pub text: String,
}

impl Desync {
    fn headline(&self) -> &str {
        self.text.lines().next().unwrap_or_default()
    }
}

impl From<&Diff> for Desync {
    fn from(diff: &Diff) -> Self {
        Self {
            frame: diff.frame,
            peer: diff.odd_peer,
            phase: diff.phase.clone().ok(),
            fields: diff.differences.iter().map(|it| it.path.clone()).collect(),
            bundle: None,
            repro: diff.repro.clone(),
            text: diff.to_string(),
        }
    }
}

impl Report {
    /// The report of a run in which nothing has happened.
    pub fn empty<G: Game>() -> Self {
        Tally::new(None).report::<G>()
    }

    /// The report of a run that could not start.
    pub fn refused<G: Game>(cause: impl ToString) -> Self {
        let mut report = Self::empty::<G>();
        report.refuse(cause);
        report
    }

    /// Marks a check as failed, unless something already has.
    pub fn fail(&mut self, cause: impl ToString) {
        self.ok = false;
        self.error.get_or_insert_with(|| cause.to_string());
    }

    /// Marks the usage, the input or the connection as bad, unless something has already failed.
    pub fn refuse(&mut self, cause: impl ToString) {
        self.is_refusal |= self.ok;
        self.fail(cause);
    }

    /// Adds a desync, which fails the run even if it was healed.
    pub fn add_desync(&mut self, desync: Desync) {
        self.fail(desync.headline());
        self.desyncs.push(desync);
    }

    /// Fails a long run that cannot show that it was played and checked.
    pub fn demand_proof<G: Game>(&mut self) {
        if self.frames < LONG_RUN_FRAMES {
            return;
        }
        let mut proofs = G::GAUGES.iter().filter(|gauge| gauge.kind == GaugeKind::Proof);
        if let Some(gauge) = proofs.find(|gauge| self.gauge(gauge.name) == 0.0) {
            self.fail(format!("played nothing: {} is 0 after {} frames", gauge.name, self.frames));
        }
        if let missed @ 1.. = self.frames.saturating_sub(self.compared) {
            self.fail(format!("played nothing: {missed} frames went uncompared"));
        }
    }

    /// Takes in the report of another machine in the same match. If the match has desynced, its
    /// earliest desync becomes the error, since whatever else went wrong may only follow from that.
    pub fn add_peer(&mut self, mut other: Self) {
        if other.frames > self.frames {
            (self.frames, self.compared) = (other.frames, other.compared);
            (self.compared_with_peers, self.gauges) =
                (other.compared_with_peers, other.gauges.clone());
            self.checksum = other.checksum.clone();
        } else if other.frames == self.frames {
            self.compared = self.compared.min(other.compared);
            self.compared_with_peers = self.compared_with_peers.min(other.compared_with_peers);
        }
        (self.joins, self.leaves) = (self.joins.max(other.joins), self.leaves.max(other.leaves));
        self.rollbacks = self.rollbacks.max(other.rollbacks);
        self.stalls = self.stalls.max(other.stalls);
        // Every peer reports the same desync. The first account stands for them all.
        other.desyncs.retain(|new| self.desyncs.iter().all(|known| known.frame != new.frame));
        self.add_rest(other);
        self.desyncs.sort_by_key(|desync| desync.frame);
        if let Some(first) = self.desyncs.first().filter(|_| !self.is_refusal) {
            self.error = Some(first.headline().to_owned());
        }
    }

    /// Raises the totals, peaks and flags to another machine's, which may have seen more of the end
    /// of the match.
    pub fn raise_gauges<G: Game>(&mut self, other: &Self) {
        for gauge in G::GAUGES.iter().filter(|gauge| gauge.kind != GaugeKind::Mean) {
            let greatest = self.gauge(gauge.name).max(other.gauge(gauge.name));
            self.gauges.insert(gauge.name.to_owned(), gauge_value(gauge.kind, greatest));
        }
    }

    /// Takes in the report of another match.
    pub fn add_match<G: Game>(&mut self, other: Self) {
        let frames = [self.frames, other.frames].map(|frames| frames as f64);
        for gauge in G::GAUGES {
            let [ours, theirs] = [&*self, &other].map(|report| report.gauge(gauge.name));
            let merged = match gauge.kind {
                GaugeKind::Total | GaugeKind::Proof => ours + theirs,
                GaugeKind::Peak | GaugeKind::Flag => ours.max(theirs),
                GaugeKind::Mean => {
                    (ours * frames[0] + theirs * frames[1]) / (frames[0] + frames[1]).max(1.0)
                }
            };
            self.gauges.insert(gauge.name.to_owned(), gauge_value(gauge.kind, merged));
        }
        self.frames += other.frames;
        self.compared += other.compared;
        self.compared_with_peers += other.compared_with_peers;
        self.rollbacks += other.rollbacks;
        self.stalls += other.stalls;
        self.joins += other.joins;
        self.leaves += other.leaves;
        self.checksum = other.checksum.clone().or(self.checksum.take());
        self.add_rest(other);
    }

    fn add_rest(&mut self, other: Self) {
        match other.error {
            Some(cause) if other.is_refusal => self.refuse(cause),
            Some(cause) => self.fail(cause),
            None => {}
        }
        self.longest_pause_ms = self.longest_pause_ms.max(other.longest_pause_ms);
        self.input_delay = self.input_delay.max(other.input_delay);
        self.sent_bytes_per_s = self.sent_bytes_per_s.max(other.sent_bytes_per_s);
        self.recoveries += other.recoveries;
        self.desyncs.extend(other.desyncs);
        self.network.extend(other.network);
    }

    /// A gauge as a number. A flag is 0 or 1.
    pub fn gauge(&self, name: &str) -> f64 {
        let value = self.gauges.get(name);
        value.and_then(|it| it.as_f64().or(it.as_bool().map(f64::from))).unwrap_or(0.0)
    }

    /// 0 if all is well, 1 if a check failed, and 2 for bad usage, input or connection.
    pub fn exit_status(&self) -> u8 {
        u8::from(!self.ok) + u8::from(self.is_refusal)
    }

    /// Tells the user, as JSON on stdout or in words, and returns the status to exit with.
    pub fn print(&self, as_json: bool) -> ExitCode {
        // One bug desyncs a match again and again, and the later reports would bury the first.
        if let [first, others @ ..] = &self.desyncs[..] {
            eprintln!("{}", first.text);
            if !others.is_empty() {
                eprintln!("and {} more, which --json lists with their bundles", others.len());
            }
        }
        if as_json {
            print_line(self.to_json());
        } else if self.frames > 0 {
            print_line(self.summary());
        }
        self.error.iter().for_each(|cause| eprintln!("error: {cause}"));
        self.exit_status().into()
    }

    /// The report as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self)
            .unwrap_or_else(|it| json!({"ok": false, "error": it.to_string()}).to_string())
    }

    /// The main figures, for people.
    pub fn summary(&self) -> String {
        let Self { frames, compared, rollbacks, stalls, longest_pause_ms, input_delay, .. } = self;
        let gauges: Vec<_> = self
            .gauges
            .iter()
            .map(|(name, it)| format!("{} {it}", name.replace('_', " ")))
            .collect();
        format!(
            "{frames} frames confirmed, {compared} compared, {} desync{}, last checksum {}\n\
             {rollbacks} rollbacks, {stalls} stalls, longest pause {longest_pause_ms} ms, \
             input delay {input_delay}, {} bytes/s sent\n{}",
            self.desyncs.len(),
            if self.desyncs.len() == 1 { "" } else { "s" },
            self.checksum.as_deref().unwrap_or("none"),
            self.sent_bytes_per_s,
            gauges.join(", "),
        )
    }
}

fn gauge_value(kind: GaugeKind, value: f64) -> Value {
    match kind {
        GaugeKind::Total | GaugeKind::Proof | GaugeKind::Peak => json!(value as u64),
        GaugeKind::Flag => json!(value > 0.0),
        GaugeKind::Mean => json!((value * 100.0).round() / 100.0),
    }
}
