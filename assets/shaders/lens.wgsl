// Puts one pane's picture on the screen, with the post effects and what the hero feels.
// An effect that is switched off is not compiled in. See `FILTERS` in render/lens.rs.
#import bevy_render::globals::Globals
#import bevy_ui::ui_vertex_output::UiVertexOutput

struct Lens {
    // rgb: a colour that creeps in from the edges. a: how far.
    rim: vec4<f32>,
    saturation: f32,
    brightness: f32,
}

struct Film {
    // The colour-blind correction.
    palette: mat3x3<f32>,
    // rgb: what the darkest colours are multiplied by. a: the saturation.
    shadows: vec4<f32>,
    // rgb: the same for the brightest. a: the contrast.
    highlights: vec4<f32>,
    exposure: f32,
    vignette: f32,
    sharpening: f32,
    aberration: f32,
    grain: f32,
}

@group(0) @binding(1) var<uniform> globals: Globals;
@group(1) @binding(0) var<uniform> lens: Lens;
@group(1) @binding(1) var picture: texture_2d<f32>;
@group(1) @binding(2) var picture_sampler: sampler;
@group(1) @binding(3) var<uniform> film: Film;

const LUMA: vec3<f32> = vec3(0.3, 0.59, 0.11);
const MIDDLE_GREY: f32 = 0.1;

@fragment
fn fragment(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let at = in.uv * 2.0 - 1.0;
    let edge = dot(at, at) * 0.5;

    var light = light_at(in.uv);
#ifdef SHARPENING
    light = sharpened(light, in.uv);
#endif
#ifdef ABERRATION
    let fringe = at * edge * film.aberration * 0.006;
    light = vec3(light_at(in.uv - fringe).r, light.g, light_at(in.uv + fringe).b);
#endif
    var color = tone(light * film.exposure * (1.0 - edge * film.vignette));
#ifdef GRADING
    color = graded(color);
#endif
    color = mix(vec3(dot(color, LUMA)), color, lens.saturation);
    color = mix(color, lens.rim.rgb, saturate(edge * edge * 1.6 + edge * 0.3) * lens.rim.a);
#ifdef GRAIN
    color *= 1.0 + speck(in.uv) * film.grain * 0.5;
#endif
#ifdef PALETTE
    color = saturate(film.palette * color);
#endif
    return vec4(color * lens.brightness, 1.0);
}

fn light_at(uv: vec2<f32>) -> vec3<f32> {
    return textureSampleLevel(picture, picture_sampler, uv, 0.0).rgb;
}

// Pushes a pixel away from its neighbours, but never past them, which would draw a halo.
fn sharpened(light: vec3<f32>, uv: vec2<f32>) -> vec3<f32> {
    let step = vec3(1.0 / vec2<f32>(textureDimensions(picture)), 0.0);
    let left = light_at(uv - step.xz);
    let right = light_at(uv + step.xz);
    let up = light_at(uv - step.zy);
    let down = light_at(uv + step.zy);
    let least = min(min(min(left, right), min(up, down)), light * 0.85);
    let most = max(max(max(left, right), max(up, down)), light * 1.15);
    return clamp(light + (light - (left + right + up + down) * 0.25) * film.sharpening * 2.5, least, most);
}

fn tone(light: vec3<f32>) -> vec3<f32> {
#ifdef FILMIC
    // Half of it keeps its hue, so fire stays orange round a white core.
    let peak = max(max(light.r, light.g), max(light.b, 0.0001));
    return mix(curve(light + max(peak - 1.5, 0.0) * 0.1), light * curve(vec3(peak)) / peak, 0.45);
#else ifdef SOFT
    return light * 1.35 / (1.0 + max(max(light.r, light.g), light.b) * 1.1);
#else
    return saturate(light * 1.1);
#endif
}

fn curve(light: vec3<f32>) -> vec3<f32> {
    return saturate(light * (light * 1.3 + 0.4) / (light * (light * 1.2 + 0.62) + 0.42));
}

// The same as `Grade::apply`.
fn graded(color: vec3<f32>) -> vec3<f32> {
    let tinted = color * mix(film.shadows.rgb, film.highlights.rgb, sqrt(dot(color, LUMA)));
    let vivid = max(mix(vec3(dot(tinted, LUMA)), tinted, film.shadows.a), vec3(1e-6));
    return saturate(MIDDLE_GREY * pow(vivid / MIDDLE_GREY, vec3(film.highlights.a)));
}

// From -1 to 1, for each pixel of the picture, afresh 24 times a second.
fn speck(uv: vec2<f32>) -> f32 {
    let pixel = vec2<u32>(uv * vec2<f32>(textureDimensions(picture)));
    var bits = pixel.x * 1973u + pixel.y * 9277u + u32(globals.time * 24.0) * 26699u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12u)) * 0x297a2d39u;
    return f32(bits >> 16u) / 32768.0 - 1.0;
}
