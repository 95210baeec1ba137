// What surfaces and sprites both know about the floor they are on.
#define_import_path gloam::scene

#import bevy_render::{globals::Globals, view::View}

struct Atmosphere {
    // rgb: the colour that distance fades to. a: its density, per metre.
    fog: vec4<f32>,
    // rgb: the light that reaches places no torch does. a: how unsteady the torches are.
    ambient: vec4<f32>,
    // A world position times the scale, plus the offset, is a light grid coordinate.
    grid_scale: vec4<f32>,
    grid_offset: vec4<f32>,
    // A camera higher than this looks down on the floor from outside.
    roof: f32,
    // Nothing is drawn beyond this.
    sight_m: f32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<uniform> globals: Globals;
@group(1) @binding(0) var<uniform> atmosphere: Atmosphere;

// Use it in `select`, and never in `if`: software Vulkan compiles a shader that branches on a
// uniform again for every draw.
fn is_overhead() -> bool {
#ifdef ROOFLESS
    return view.world_position.y > atmosphere.roof;
#else
    return false;
#endif
}

// The share of a thing's own colour that survives `distance` metres of fog.
fn clarity(distance: f32) -> f32 {
    let depth = distance * atmosphere.fog.a;
    // Even with the fog off, things fade before they are too far to be drawn.
    let haze = exp2(-depth * (0.6 + depth)) * saturate((atmosphere.sight_m - distance) / 10.0);
    return select(haze, 1.0, is_overhead());
}
