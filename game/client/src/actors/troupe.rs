//! The models that are posed one by one, listed afresh each frame.
//!
//! Whoever draws something calls [`Troupe::cast`] every frame that it should be seen. What is not
//! cast is forgotten, so a rollback that undoes a spawn needs no special case.

use std::sync::Arc;

use bevy::{
    math::Affine3A, platform::collections::HashMap, prelude::*, render::renderer::RenderDevice,
};
use gloam_art::{Clip, Model, Pose};

use super::{Look, Role, flinch::Flinch};
use crate::{
    Step,
    library::Library,
    render::{Audience, Finish, Puppet, Puppets, place_parts, solids_of},
    space::{TICK_SECS, ease},
    world::Seen,
};

pub(super) fn plugin(app: &mut App) {
    let library = app.world().resource::<Library>().clone();
    app.insert_resource(Troupe { library, models: default(), actors: default(), delta_secs: 0.0 })
        .add_systems(Update, pose.in_set(Step::Pose));
}

/// Everything posed in this frame.
#[derive(Resource)]
pub struct Troupe {
    library: Library,
    models: HashMap<Look, Arc<Model>>,
    actors: HashMap<Role, Actor>,
    delta_secs: f32,
}

/// One posed model.
pub struct Actor {
    pub model: Arc<Model>,
    pub placement: Transform,
    /// How white a hit turns it, from 0 to 1.
    pub flash: f32,
    pub(super) flinch: Flinch,
    /// A colour that has seeped into it, and how far.
    pub tint: Vec4,
    pub finish: Finish,
    /// Who can see it.
    pub audience: Audience,
    look: Look,
    goal: Pose,
    /// Trails the goal a little, which hides both changes of clip and corrections.
    shown: Option<Pose>,
    walked_m: f32,
    speed: f32,
    is_cast: bool,
}

impl Troupe {
    /// Shows a model in this frame, untinted and in every pane. The caller then poses it.
    pub fn cast(&mut self, role: Role, look: Look, placement: Transform) -> &mut Actor {
        if self.actors.get(&role).is_none_or(|actor| actor.look != look) {
            let actor = Actor::new(self.model(look), look, placement);
            self.actors.insert(role, actor);
        }
        let actor = self.actors.get_mut(&role).expect("it was just inserted");
        let step_m = actor.placement.translation.xz().distance(placement.translation.xz());
        actor.walked_m += step_m;
        actor.speed = step_m / self.delta_secs.max(0.001);
        (actor.placement, actor.audience, actor.tint) = (placement, Audience::PANES, Vec4::ZERO);
        actor.is_cast = true;
        actor
    }

    pub fn actor(&mut self, role: Role) -> Option<&mut Actor> {
        self.actors.get_mut(&role)
    }

    /// Where an actor was last drawn.
    pub fn placement(&self, role: Role) -> Option<Transform> {
        self.actors.get(&role).map(|actor| actor.placement)
    }

    /// Where to draw an actor that the rules have at `feet`, moving at `velocity` metres a tick.
    pub fn ease_to(&self, role: Role, feet: Vec3, velocity: Vec3, time: &Time) -> Vec3 {
        let follow = |shown: Transform| Easing::new(time).follow(shown.translation, feet, velocity);
        self.placement(role).map_or(feet, follow)
    }

    /// The model for a look, built the first time that it is asked for.
    pub fn model(&mut self, look: Look) -> Arc<Model> {
        self.models.entry(look).or_insert_with(|| Arc::new(look.build(&self.library))).clone()
    }
}

/// How far things catch up with the rules in one frame.
#[derive(Clone, Copy)]
pub(super) struct Easing {
    ticks: f32,
    share: f32,
}

impl Easing {
    pub fn new(time: &Time) -> Self {
        Self { ticks: time.delta_secs() / TICK_SECS, share: ease(22.0, time) }
    }

    /// Where to draw a body that was last `shown` at one place. What its speed cannot explain is a
    /// step or a rollback's correction, and is eased in.
    pub fn follow(self, shown: Vec3, feet: Vec3, velocity: Vec3) -> Vec3 {
        const TELEPORT_M: f32 = 4.0;
        if shown.distance_squared(feet) > TELEPORT_M * TELEPORT_M {
            return feet;
        }
        shown.move_towards(feet, velocity.length() * self.ticks).lerp(feet, self.share)
    }
}

impl Actor {
    fn new(model: Arc<Model>, look: Look, placement: Transform) -> Self {
        let goal = model.rest();
        Self {
            model,
            placement,
            flash: 0.0,
            flinch: default(),
            tint: Vec4::ZERO,
            finish: look.finish(),
            audience: Audience::PANES,
            look,
            goal,
            shown: None,
            walked_m: 0.0,
            speed: 0.0,
            is_cast: true,
        }
    }

    /// Takes the pose at some progress through a clip.
    pub fn play(&mut self, clip: Clip, progress: f32) {
        self.goal = self.model.sample(clip, progress);
    }

    /// Mixes a share of another clip into the pose.
    pub fn mix(&mut self, clip: Clip, progress: f32, share: f32) {
        if share > 0.0 && self.model.has_clip(clip) {
            self.goal = self.model.sample(clip, progress).blend(&self.goal, 1.0 - share.min(1.0));
        }
    }

    /// Breathes or walks, in step with the ground that it covers.
    pub fn roam(&mut self, seconds: f32) {
        self.play(Clip::Idle, seconds / 2.0);
        self.mix(Clip::Walk, self.walked_m / self.model.stride_m.max(0.1), self.speed / 1.5);
    }

    /// Moves the shown pose on, and gives each part's transform.
    fn settle(&mut self, time: &Time) -> Vec<Affine3A> {
        const SETTLING_RATE: f32 = 40.0;
        let shown = match self.shown.take() {
            Some(last) if last == self.goal => last,
            Some(last) => last.blend(&self.goal, ease(SETTLING_RATE, time)),
            None => self.goal.clone(),
        };
        let feet = self.placement.translation + self.flinch.recoil();
        let root = self.placement.with_translation(feet).compute_affine();
        place_parts(&self.model, self.shown.insert(shown), root)
    }
}

fn pose(
    (time, seen, device): (Res<Time>, Res<Seen>, Option<Res<RenderDevice>>),
    (mut troupe, mut puppets): (ResMut<Troupe>, ResMut<Puppets>),
    mut built: Local<HashMap<Look, Arc<Puppet>>>,
) {
    troupe.delta_secs = time.delta_secs();
    troupe.actors.retain(|_, actor| std::mem::take(&mut actor.is_cast));
    for actor in troupe.actors.values_mut() {
        let build = || Puppet::new(&solids_of(&actor.model), device.as_deref());
        let puppet = built.entry(actor.look).or_insert_with(build);
        let parts = actor.settle(&time);
        let tag = actor.finish.tag(actor.flash * actor.flinch.flash(), actor.tint);
        // A portrait always frames its sitter.
        let in_frame = Audience::PORTRAITS | seen.audience_of(puppet, &parts);
        puppets.add(puppet, &parts, tag, actor.audience & in_frame);
        actor.flinch.pass(time.delta_secs());
    }
}
