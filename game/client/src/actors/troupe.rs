//! Mirrors a list of posed models, written afresh each frame, onto Bevy entities.
//!
//! Whoever draws something calls [`Troupe::cast`] every frame that it should be seen. Nobody else
//! spawns, finds or despawns an entity, so a rollback that undoes a spawn needs no special case.

use std::sync::Arc;

use bevy::{
    camera::visibility::RenderLayers, mesh::MeshTag, platform::collections::HashMap, prelude::*,
};
use gloam_art::{Clip, Joint, Model, Pose};

use super::{Look, Role, flinch::Flinch};
use crate::{
    Step,
    library::Library,
    render::{Finish, Solid, Surfaces},
    space::{TICK_SECS, ease},
};

pub(super) fn plugin(app: &mut App) {
    let library = app.world().resource::<Library>().clone();
    app.insert_resource(Troupe {
        library,
        models: default(),
        actors: default(),
        dismissed: Vec::new(),
        delta_secs: 0.0,
    })
    .add_systems(Update, (spawn, pose).chain().in_set(Step::Submit));
}

/// Everything posed in this frame.
#[derive(Resource)]
pub struct Troupe {
    library: Library,
    models: HashMap<Look, Arc<Model>>,
    actors: HashMap<Role, Actor>,
    dismissed: Vec<Entity>,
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
    pub layers: RenderLayers,
    look: Look,
    goal: Pose,
    /// Trails the goal a little, which hides both changes of clip and corrections.
    shown: Option<Pose>,
    walked_m: f32,
    speed: f32,
    is_cast: bool,
    body: Option<Body>,
}

struct Body {
    root: Entity,
    parts: Vec<Entity>,
}

impl Troupe {
    /// Shows a model in this frame. The caller then poses it.
    pub fn cast(&mut self, role: Role, look: Look, placement: Transform) -> &mut Actor {
        if self.actors.get(&role).is_none_or(|actor| actor.look != look) {
            let actor = Actor::new(self.model(look), look, placement);
            let replaced = self.actors.insert(role, actor);
            self.dismissed.extend(replaced.and_then(|actor| actor.body).map(|body| body.root));
        }
        let actor = self.actors.get_mut(&role).expect("it was just inserted");
        let step_m = actor.placement.translation.xz().distance(placement.translation.xz());
        actor.walked_m += step_m;
        actor.speed = step_m / self.delta_secs.max(0.001);
        actor.placement = placement;
        actor.is_cast = true;
        actor
    }

    pub(super) fn actor(&mut self, role: Role) -> Option<&mut Actor> {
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
        let (goal, layers) = (model.rest(), RenderLayers::default());
        Self {
            model,
            placement,
            flash: 0.0,
            flinch: default(),
            tint: Vec4::ZERO,
            finish: look.finish(),
            layers,
            look,
            goal,
            shown: None,
            walked_m: 0.0,
            speed: 0.0,
            is_cast: true,
            body: None,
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
}

fn spawn(
    mut commands: Commands,
    mut troupe: ResMut<Troupe>,
    surfaces: Res<Surfaces>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut part_meshes: Local<HashMap<Look, Vec<Option<Handle<Mesh>>>>>,
) {
    let Troupe { actors, dismissed, .. } = &mut *troupe;
    let gone = actors.extract_if(|_, actor| !std::mem::take(&mut actor.is_cast));
    dismissed.extend(gone.filter_map(|(_, actor)| Some(actor.body?.root)));
    dismissed.drain(..).for_each(|root| commands.entity(root).despawn());

    for actor in actors.values_mut().filter(|actor| actor.body.is_none()) {
        let part_meshes = part_meshes.entry(actor.look).or_insert_with(|| {
            let solids =
                actor.model.parts.iter().map(|part| Solid::of_boxes(|finish| part.mesh(finish)));
            solids.map(|solid| Some(meshes.add(solid.into_mesh()?))).collect()
        });
        let root = commands.spawn((Transform::IDENTITY, Visibility::default())).id();
        let mut parts: Vec<Entity> = Vec::new();
        for (part, mesh) in actor.model.parts.iter().zip(part_meshes) {
            let parent = part.parent.map_or(root, |parent| parts[parent]);
            let mut entity =
                commands.spawn((Transform::IDENTITY, Visibility::default(), ChildOf(parent)));
            if let Some(mesh) = mesh {
                entity.insert((surfaces.draw(mesh.clone(), actor.finish), RenderLayers::none()));
            }
            parts.push(entity.id());
        }
        actor.body = Some(Body { root, parts });
    }
}

fn pose(
    time: Res<Time>,
    mut troupe: ResMut<Troupe>,
    mut entities: Query<(&mut Transform, Option<(&mut MeshTag, &mut RenderLayers)>)>,
) -> Result {
    const SETTLING_RATE: f32 = 40.0;
    troupe.delta_secs = time.delta_secs();
    for actor in troupe.actors.values_mut() {
        let Some(body) = &actor.body else { continue };
        let shown = actor
            .shown
            .take()
            .unwrap_or_else(|| actor.goal.clone())
            .blend(&actor.goal, ease(SETTLING_RATE, &time));
        let translation = actor.placement.translation + actor.flinch.recoil();
        entities.get_mut(body.root)?.0.set_if_neq(actor.placement.with_translation(translation));
        let flash = actor.flash * actor.flinch.flash();
        actor.flinch.pass(time.delta_secs());
        for (&part, &Joint { translation, rotation, scale }) in body.parts.iter().zip(&shown.joints)
        {
            let (mut transform, drawn) = entities.get_mut(part)?;
            transform.set_if_neq(Transform { translation, rotation, scale });
            if let Some((mut tag, mut layers)) = drawn {
                layers.set_if_neq(actor.layers.clone());
                tag.set_if_neq(actor.finish.tag(flash, actor.tint));
            }
        }
        actor.shown = Some(shown);
    }
    Ok(())
}
