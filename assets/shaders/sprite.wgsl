// Every see-through thing: glows, flames, sparks, shadows, attack shapes and health bars.
// The quads are turned to face the camera here, so one list serves all panes.
#import gloam::scene::{clarity, globals, is_overhead, view}

// These match `Shape` in render/sprites.rs.
const GLOW: u32 = 0u;
const CHIP: u32 = 1u;
const FLAME: u32 = 2u;
const STREAK: u32 = 3u;
const SHADOW: u32 = 4u;
const RING: u32 = 5u;
const SECTOR: u32 = 6u;
const LANE: u32 = 7u;
const BAR: u32 = 8u;
const SHAFT: u32 = 9u;
const VORTEX: u32 = 10u;
const CRESCENT: u32 = 11u;

// These match `Lie` there.
const BEAM: u32 = 1u;
const DECAL: u32 = 2u;
const LIE_SHIFT: u32 = 4u;

// From above, what is made to be seen at arm's length is drawn this much larger.
const OVERHEAD_GROWTH: f32 = 1.8;

struct Quad {
    @builtin(vertex_index) corner: u32,
    @location(0) anchor: vec3<f32>,
    // From the anchor to a beam's other end, or the way to a decal's top.
    @location(1) line: vec3<f32>,
    @location(2) half_size: vec2<f32>,
    // The shape with how the quad lies, its two parameters, and how far to draw it towards the camera.
    @location(3) shape: vec4<f32>,
    // Premultiplied: with no alpha it only adds light.
    @location(4) color: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) corner: vec2<f32>,
    @location(1) color: vec4<f32>,
    @location(2) @interpolate(flat) shape: vec3<f32>,
}

@vertex
fn vertex(in: Quad) -> Fragment {
    let corner = vec2(f32(in.corner & 1u), f32(in.corner >> 1u)) * 2.0 - 1.0;
    let lie = u32(in.shape.x) >> LIE_SHIFT;
    let shape = u32(in.shape.x) - (lie << LIE_SHIFT);
    var anchor = in.anchor;
    var reach = corner * in.half_size;
    var across = view.world_from_view[0].xyz;
    if lie == BEAM {
        anchor += in.line * (corner.y * 0.5 + 0.5);
        across = normalize(cross(in.line, view.world_position - anchor) + across * 0.0001);
    } else if lie == DECAL {
        anchor += cross(in.line, vec3(0.0, 1.0, 0.0)) * reach.x + in.line * reach.y;
        reach = vec2(0.0);
    }
    let to_eye = view.world_position - anchor;
    let distance = max(length(to_eye), 0.001);
    // A wide light right at the eye would wash out the pane, so it fades first.
    let gap = select(distance, length(to_eye.xz), shape == SHAFT && !is_overhead());
    let nearness = select(smoothstep(0.25, 1.0 + abs(reach.x) * 3.0, gap), 1.0, lie == DECAL);
    if shape == CHIP || shape == BAR {
        // They stop growing as they come close.
        reach *= select(min(distance / 4.0, 1.0), OVERHEAD_GROWTH, is_overhead());
    }
    let offset = across * reach.x + view.world_from_view[1].xyz * reach.y;
    // Sliding along the line of sight changes no pixel, but keeps a glow out of the wall behind it.
    let slide = min(in.shape.w / distance, 0.5);

    var out: Fragment;
    out.clip = view.clip_from_world * vec4(mix(anchor + offset, view.world_position, slide), 1.0);
    out.corner = corner;
    out.color = in.color * sqrt(clarity(distance)) * nearness;
    out.shape = vec3(f32(shape), in.shape.yz);
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let at = in.corner;
    let radius = length(at);
    let a = in.shape.y;
    let b = in.shape.z;
    let bearing = atan2(at.x, at.y);
    var cover = 1.0;
    // See `Shape::is_patterned`.
    switch u32(in.shape.x) {
#ifdef PATTERNED
        case FLAME: {
            return flame(at, a) * in.color;
        }
        case SECTOR: {
            let inside_arc = (a - abs(bearing)) * radius;
            cover = warning(min(1.0 - radius, select(inside_arc, 1.0, a > 3.1)) * 22.0, radius, b);
        }
        case LANE: {
            let along = at.y * 0.5 + 0.5;
            let chevron = fract((at.y * a + abs(at.x) * 0.5) * 0.6 - globals.time * 2.0);
            let inside = min(1.0 - abs(at.x), (1.0 - abs(at.y)) * a);
            cover = warning(inside * 9.0, along, b) + step(0.75, chevron) * 0.12;
        }
        case SHAFT: {
            let core = 1.0 - at.x * at.x;
            let height = 0.5 - at.y * 0.5;
            let rays = 0.8 + 0.2 * sin(at.x * 9.0 + globals.time * 1.3) * sin(at.x * 17.0 - globals.time);
            cover = core * core * height * height * rays;
        }
        case VORTEX: {
            let texel = (floor(at * 24.0) + 0.5) / 24.0;
            let out = length(texel);
            let arms = sin(atan2(texel.x, texel.y) * 3.0 + out * 11.0 + globals.time * 2.5);
            let rim = step(0.9, out);
            cover = step(out, 1.0) * (max(rim, floor((arms * 0.5 + 0.5) * 3.0) * 0.16 + 0.1) + saturate(1.0 - out * 2.5));
        }
        case CRESCENT: {
            let along = bearing / a * 0.5 + 0.5;
            let trail = saturate(1.0 - (b - along) * 0.9) * step(along, min(b, 1.0)) * step(0.0, along);
            let edge = smoothstep(0.55, 1.0, radius) * step(radius, 1.0);
            cover = trail * trail * edge * edge;
        }
#else
        case GLOW: {
            let falloff = saturate(1.0 - radius);
            cover = falloff * falloff * falloff;
        }
        case STREAK: {
            let core = 1.0 - abs(at.x);
            cover = core * core * mix(a, 1.0, at.y * 0.5 + 0.5);
        }
        case SHADOW: {
            cover = 1.0 - smoothstep(0.35, 1.0, radius);
        }
        case RING: {
            cover = saturate(1.0 - abs(radius - 1.0 + a) / a);
        }
        case BAR: {
            let inner = all(abs(at) < vec2(1.0 - 0.4 / b, 0.6));
            let filled = inner && at.x * 0.5 + 0.5 < a;
            return vec4(select(vec3(0.0), in.color.rgb, filled), in.color.a);
        }
#endif
        case CHIP, default: {}
    }
    return in.color * cover;
}

// An attack's shape: a bright edge, and a fill that reaches the far side as the blow lands.
fn warning(inside: f32, along: f32, progress: f32) -> f32 {
    let front = saturate(1.0 - (progress - along) * 6.0);
    let fill = select(0.07, 0.2 + front * 0.35, along < progress);
    return select(0.0, select(fill, 1.0, inside < 1.0), inside > 0.0);
}

// A flame of chunky pixels in three bands of heat.
fn flame(corner: vec2<f32>, seed: f32) -> vec4<f32> {
    let at = (floor(corner * vec2(6.0, 9.0)) + 0.5) / vec2(6.0, 9.0);
    let height = at.y * 0.5 + 0.5;
    let time = floor(globals.time * 14.0) / 14.0 + seed;
    let sway = sin(height * 6.0 - time * 9.0) * 0.3 * height + sin(height * 13.0 - time * 15.0) * 0.14 * height;
    let width = sqrt(height) * (1.0 - height) * 2.5;
    let heat = (width - abs(at.x - sway)) * (1.25 - height) + sin(time * 11.0 + at.x * 7.0) * 0.05;
    let band = step(0.06, heat) + step(0.3, heat) + step(0.58, heat);
    let whiten = band * band / 9.0;
    return vec4(band * 0.4 * vec3(1.0, 0.45 + whiten * 1.0, 0.25 + whiten * 1.6), min(band, 1.0));
}
