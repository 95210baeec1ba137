//! Taking up a place in a match: at its founding, on joining, or on coming back.

use bevy::prelude::*;

use super::cues::Cues;
use super::ending::Ending;
use super::healing::Inquiries;
use super::lineup::Lineup;
use super::pacer::Pacer;
use super::records::Records;
use super::stage::Stage;
use super::{Net, Settings};
use crate::audit::Auditor;
use crate::forensics::platform;
use crate::protocol::Entry;
use crate::replay::Header;
use crate::timeline::Timeline;
use crate::{Game, Simulation};

pub fn is_welcomed(net: Res<Net>) -> bool {
    net.entry.is_some()
}

/// Puts the game on the stage at the snapshot's frame, and the machine in its new party.
pub fn enter<G: Game>(world: &mut World) {
    let Some(entry) = world.resource_mut::<Net>().entry.take() else { return };
    let staged = if world.contains_resource::<Stage<G>>() {
        world.resource_scope(|world, mut stage| restage::<G>(world, &mut stage, &entry))
    } else {
        let stage = stage_for(&mut world.resource_mut::<Settings<G>>(), &entry);
        stage.map(|stage| world.insert_resource(stage))
    };
    if let Err(cause) = staged {
        return world.resource_mut::<Ending>().refuse(format!("cannot join: {cause}"));
    }
    let build = world.resource::<Net>().build().clone();
    let header = Header { build, platform: platform(), setup: entry.setup.clone() };
    world.resource_mut::<Records>().start(header, &entry.snapshot);
    world.resource_mut::<Net>().enter(entry);
    world.resource_mut::<Pacer>().catch_up_to = 0;
    world.remove_resource::<Lineup>();
    world.insert_resource(Inquiries::default());
}

/// A machine comes back only to the same setup, so its two instances of the game serve again.
fn restage<G: Game>(world: &mut World, stage: &mut Stage<G>, entry: &Entry) -> Result<(), String> {
    world.resource_scope(|world, mut records: Mut<Records>| {
        records.check_alone(stage, world.resource::<Net>(), 0);
    });
    stage.start_over(entry.snapshot.clone())
}

fn stage_for<G: Game>(settings: &mut Settings<G>, entry: &Entry) -> Result<Stage<G>, String> {
    let Settings { context, options, synctest, script, .. } = settings;
    let mut live = Simulation::from_encoded(context, &entry.setup)?;
    live.admit(&entry.snapshot.state)?;
    live.plant(options.fault.clone());
    let test = synctest.take().filter(|test| !test.plain);
    let auditor = test.map(|test| Auditor::new(test, context, &entry.setup, options.frames));
    Ok(Stage {
        live,
        witness: Simulation::from_encoded(context, &entry.setup)?,
        timeline: Timeline::new(entry.snapshot.clone()),
        cues: options.cues.then(Cues::default),
        auditor: auditor.transpose()?,
        objection: None,
        script: script.clone(),
        rollback: None,
        furthest: entry.snapshot.frame,
    })
}
