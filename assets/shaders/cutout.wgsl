// Flat pictures that stand in for the members of a crowd. Nearly all of the light is worked out at
// the corners, because a horde covers the pane several times over.

#import gloam::lighting::{Corner, SPOTLIGHT, light_at, light_corner, light_up, tint_of, tinted}
#import gloam::scene::view

// See `Cutout::texels`.
@group(2) @binding(0) var sheet: texture_2d<f32>;

// A side of a body that is in view and that the moon misses. The sheet says where the moon falls.
const SHADED_SIDE: vec3<f32> = vec3(0.74, 0.12, 0.66);
// A far model leaves out its small faces, which are mostly dark. This makes a cutout as bright.
const LIFT: f32 = 1.3;
// For each metre below its feet and above them, a body is about this much nearer the camera.
const LEAN: vec2<f32> = vec2(0.7, 1.0);

// This matches `Standee` in render/cutouts.rs.
struct Standee {
    // xyz: its feet. w: the side of a texel.
    @location(0) place: vec4<f32>,
    // xy: its top left on the sheet. zw: its size.
    @location(1) on_sheet: vec4<u32>,
    @location(2) corner: vec2<i32>,
    @location(3) tag: u32,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) on_sheet: vec2<f32>,
    // rgb: all light but the moon's. a: the white of a hit.
    @location(1) @interpolate(flat) light: vec4<f32>,
    @location(2) @interpolate(flat) tint: vec4<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, in: Standee) -> Fragment {
    let within = vec2(f32(index & 1u), f32(index >> 1u)) * vec2<f32>(in.on_sheet.zw);
    let offset = (vec2<f32>(in.corner) - 0.5 + within * vec2(1.0, -1.0)) * in.place.w;
    let upright = in.place.xyz + view.world_from_view[0].xyz * offset.x + view.world_from_view[1].xyz * offset.y;
    // Sliding along the line of sight changes no pixel, and keeps it out of the ground.
    let lead_m = 0.1 + max(-offset.y * LEAN.x, offset.y * LEAN.y);
    let position = upright + normalize(view.world_position - upright) * lead_m;

    let chest = in.place.xyz + vec3(0.0, 0.6, 0.0);
    let lit = light_corner(Corner(chest, SHADED_SIDE, vec2(0.0), vec2(0.0), vec3(1.0)), in.tag, 1.0);
    return Fragment(
        view.clip_from_world * vec4(position, 1.0),
        vec2<f32>(in.on_sheet.xy) + within,
        vec4(light_at(lit), lit.light.a),
        tint_of(in.tag),
    );
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let texel = textureLoad(sheet, vec2<u32>(in.on_sheet), 0);
    if texel.a == 0.0 {
        discard;
    }
    let albedo = tinted(texel.rgb * texel.rgb, in.tint);
    let glow = step(0.999, texel.a);
    let lit = albedo * (in.light.rgb + SPOTLIGHT * LIFT * texel.a) * (1.0 - glow);
    return vec4(lit + light_up(albedo, glow, in.light.a), 1.0);
}
