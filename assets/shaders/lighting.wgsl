// How every solid thing is lit: the level, its props, actors, crowds and held weapons.
// Torch light is read from a baked grid, so the cost does not grow with the number of torches.

#define_import_path gloam::lighting

#import gloam::scene::{atmosphere, clarity, globals, is_overhead, view}

// These match `Finish::tag` in render/finish.rs and `BRIGHTEST` in world/light_grid.rs.
const FLASH_MASK: u32 = 255u;
const FINISH_SHIFT: u32 = 8u;
const FINISH_MASK: u32 = 15u;
const TINT_SHIFT: u32 = 12u;
const SCENERY: u32 = 0u;
const HELD: u32 = 2u;
const PORTRAIT: u32 = 4u;
const HERO: u32 = 5u;
const BRIGHTEST: f32 = 8.0;

#ifdef FINE
const LAMPS: u32 = 12u;
#else
const LAMPS: u32 = 2u;
#endif

// How bright a fully glowing surface is. Bloom starts at 1.
const GLOW: f32 = 2.6;
// Each hero carries a little light, so that nothing near is ever black.
const LANTERN: vec3<f32> = vec3(0.2, 0.19, 0.17);
// Seen from above, a floor has no roof, and this shines in.
const MOON: vec3<f32> = vec3(0.2, 0.26, 0.42);
const SPOTLIGHT: vec3<f32> = vec3(0.95, 0.88, 0.8);
const TO_MOON: vec3<f32> = vec3(-0.48, 0.8, 0.36);
// From above, a hero is drawn this much nearer, so that no wall or horde can hide one.
const HERO_LEAD_M: f32 = 7.0;

@group(1) @binding(1) var tiles: texture_2d_array<f32>;
@group(1) @binding(2) var tile_sampler: sampler;
@group(1) @binding(3) var grid_light: texture_3d<f32>;
@group(1) @binding(4) var grid_sampler: sampler;
@group(1) @binding(5) var grid_direction: texture_3d<f32>;
// A row for each lamp: its place and its reach, which is zero once they run out, and its colour.
@group(1) @binding(6) var lamps: texture_2d<f32>;

// One vertex. This matches `Corner` in render/solid.rs.
struct Corner {
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    // The layer of `tiles`, and how much the surface glows.
    @location(3) finish: vec2<f32>,
    @location(4) color: vec3<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // xy: in the tile. z: glow. w: the share of torch light that this side catches.
    @location(0) uv: vec4<f32>,
    // xyz: in the light grid. w: how much of the ambient light this side catches, or
    // below zero for a portrait, which the floor does not light.
    @location(1) grid: vec4<f32>,
    // rgb: the surface's own colour. a: how much of it the fog lets through.
    @location(2) color: vec4<f32>,
    // rgb: from lanterns and lamps. a: the white of a hit.
    @location(3) light: vec4<f32>,
    @location(4) @interpolate(flat) layer: u32,
#ifdef FLOWING
    // xy: on the ground. z: how much of the light the liquid mirrors.
    @location(5) liquid: vec3<f32>,
#endif
#ifdef ROOFLESS
    // rgb: the tile's mean colour. a: how far it takes the place of the pattern.
    @location(6) @interpolate(flat) calm: vec4<f32>,
#endif
}

// Lights a corner that is in the world.
// `shelter` is the share of light from above that gets past the neighbours in a crowd.
fn light_corner(in: Corner, tag: u32, shelter: f32) -> Fragment {
    let finish = (tag >> FINISH_SHIFT) & FINISH_MASK;
    let held = finish == HELD;
    let overhead = is_overhead();
    let position = in.position;
    let normal = normalize(in.normal + 1e-9);
    let to_eye = view.world_position - position;
    let distance = max(length(to_eye), 0.001);

    var out: Fragment;
    let lead_m = select(0.0, HERO_LEAD_M, finish == HERO && overhead);
    out.clip = view.clip_from_world * vec4(position + to_eye / distance * lead_m, 1.0);
    if held {
        // Nearer than anything in the world can be, so a weapon never enters a wall.
        out.clip.z = mix(out.clip.z, out.clip.w, 0.7);
    }

    let lit_at = select(position + normal * 0.26, view.world_position, held);
    let grid = lit_at * atmosphere.grid_scale.xyz + atmosphere.grid_offset.xyz;
#ifdef FINE
    let towards_light = textureSampleLevel(grid_direction, grid_sampler, grid, 0.0).xyz * 2.0 - 1.0;
    let caught = max(0.5 + 0.6 * dot(normal, towards_light), 0.1) * flicker(lit_at);
#else
    let caught = 0.75;
#endif

    let facing = saturate(dot(normal, to_eye) / distance);
    var light = lamp_light(position, normal);
    if held {
        light *= 0.5;
    } else {
        light += LANTERN * (0.35 + 0.65 * facing) / (1.0 + distance * distance * 0.07);
    }
    if finish != SCENERY {
        // Friend and foe must read in the darkest corner.
        light += vec3(0.2, 0.19, 0.19) * max(0.1 + facing + 0.6 * normal.y, 0.0);
    }

    light = select(light, moonlit(light, normal, finish), overhead);

    out.uv = vec4(in.uv, in.finish.y, caught);
    let exposure = 0.85 + 0.25 * normal.y + 0.14 * abs(normal.x);
    out.grid = vec4(grid, exposure * select(1.0, 0.4, overhead));
    out.color = vec4(in.color.rgb, clarity(distance));
    out.light = vec4(light, f32(tag & FLASH_MASK) / 255.0);
#ifdef FLOWING
    out.liquid = vec3(position.xz, 0.25 + pow(1.0 - facing, 3.0));
#endif
    out.layer = u32(in.finish.x);

    let tint = tint_of(tag);
    out.color = vec4(tinted(in.color.rgb, tint), out.color.a);
    out.light += vec4(tint.rgb * tint.a * (1.2 - facing), 0.0);
    // From above, a crowd shades its own legs, which lifts the heads clear of each other.
    let is_crowded = finish != SCENERY && finish != HERO && overhead;
    out.light *= vec4(vec3(select(1.0, shelter, is_crowded)), 1.0);
    out.uv.w *= select(1.0, shelter * 0.6, is_crowded);
#ifdef ROOFLESS
    // And a calm floor lets what moves on it stand out.
    let mean = textureSampleLevel(tiles, tile_sampler, in.uv, out.layer, 5.0);
    out.calm = vec4(mean.rgb, select(0.0, 0.45, overhead));
#endif
    if finish == PORTRAIT {
        let key = saturate(dot(normal, vec3(-0.45, 0.55, 0.7)));
        let rim = saturate(dot(normal, vec3(0.85, 0.2, -0.45)));
        out.light = vec4(0.3 + key * vec3(1.2, 1.0, 0.75) + rim * vec3(0.3, 0.4, 0.8), 0.0);
        out.grid.w = -1.0;
        out.color.a = 1.0;
    }
    return out;
}

fn shade(in: Fragment) -> vec4<f32> {
#ifdef FLOWING
    let swell = swell(in.liquid.xy);
    let drifted = in.liquid.xy * 0.5 + globals.time * vec2(0.03, 0.017) + swell * 0.03;
    var texel = textureSample(tiles, tile_sampler, drifted, in.layer) * vec4(vec3(0.9 + 0.22 * swell), 1.0);
    let sheen = in.liquid.z * texel.a * (0.05 + 0.16 * step(0.85, swell));
#else
    var texel = textureSample(tiles, tile_sampler, in.uv.xy, in.layer);
    let sheen = 0.0;
#endif
#ifdef ROOFLESS
    texel = vec4(mix(texel.rgb, in.calm.rgb, in.calm.a * texel.a), texel.a);
#endif
#ifdef DISSOLVING
    // What a hero can walk through dissolves instead of filling the view.
    let ahead_m = 1.0 / in.clip.w;
    let noise = fract(dot(floor(in.clip.xy), vec2(0.7548777, 0.5698403)));
    if noise > (ahead_m - 0.9) / 0.3 {
        discard;
    }
#endif
    let albedo = texel.rgb * in.color.rgb;
    let glow = max(in.uv.z, 1.0 - texel.a);
    let lit = mix(atmosphere.fog.rgb, (albedo + sheen) * light_at(in) * (1.0 - glow), in.color.a);
    // Glowing eyes carry further through the fog than the body round them.
    return vec4(lit + light_up(albedo, glow * sqrt(saturate(in.color.a)), in.light.a), 1.0);
}

// All the light that falls on a surface.
fn light_at(in: Fragment) -> vec3<f32> {
    let baked = textureSampleLevel(grid_light, grid_sampler, in.grid.xyz, 0.0);
    let torches = baked.rgb * baked.rgb * BRIGHTEST * in.uv.w;
    // Cool light gives way inside a torch's pool, or the two would mix to pink.
    let ambient = atmosphere.ambient.rgb * in.grid.w / (1.0 + torches.r * 2.5);
    // The grid holds nothing for the inside of stone, which a wall that is cut down lays bare.
    let openness = max(baked.a, 0.3);
    return select((torches + ambient + in.light.rgb) * openness, in.light.rgb, in.grid.w < 0.0);
}

// The light that a surface gives off, by its own glow and by the flash of a hit.
fn light_up(albedo: vec3<f32>, glow: f32, flash: f32) -> vec3<f32> {
    return albedo * glow * GLOW + (albedo * 5.0 + 0.25) * vec3(1.0, 0.7, 0.5) * flash;
}

// rgb: a colour that has seeped into a thing. a: how far.
fn tint_of(tag: u32) -> vec4<f32> {
    return vec4<f32>((vec4(tag >> TINT_SHIFT) >> vec4(0u, 5u, 10u, 15u)) & vec4(31u)) / 31.0;
}

fn tinted(color: vec3<f32>, tint: vec4<f32>) -> vec3<f32> {
    return mix(color, tint.rgb * (0.15 + dot(color, vec3(0.5))), tint.a);
}

// Slow waves that never line up with the tiles, in pixels as chunky as theirs. Mostly within 1 of zero.
fn swell(place: vec2<f32>) -> f32 {
    let at = floor(place * 16.0) / 16.0;
    let time = globals.time;
    let broad = wave(at.x * 0.9 + wave(at.y * 1.3 + time * 0.5) * 1.7 + time * 0.4);
    return broad * 0.55 + 0.55 * wave(at.y * 3.1 + wave(at.x * 2.3 - time * 0.9) * 1.9 + time * 1.1);
}

// Two parabolas in the shape of a sine, at a fraction of its cost in software.
fn wave(radians: f32) -> f32 {
    let along = 1.0 - 2.0 * fract(radians * 0.159155);
    return 4.0 * along * (1.0 - abs(along));
}

// What a light becomes from above, where the sparks of a great fight would add up to white.
fn moonlit(light: vec3<f32>, normal: vec3<f32>, finish: u32) -> vec3<f32> {
    let tamed = light / (1.0 + max(max(light.r, light.g), light.b) * 0.5);
    let caught = saturate(dot(normal, TO_MOON));
    // Bright tops and dark flanks keep each body apart from the next in a crowd.
    let body = tamed * 0.5 + SPOTLIGHT * caught * caught;
    return select(body, tamed + MOON * (0.1 + caught * 0.6), finish == SCENERY);
}

// Varies slowly from place to place, so that neighbouring torches do not beat together.
fn flicker(at: vec3<f32>) -> f32 {
    let time = globals.time;
    let phase = at.x * 0.31 + at.z * 0.43;
    let waver = 0.09 * sin(time * 7.3 + phase) + 0.06 * sin(time * 12.9 - phase * 1.7 + sin(time * 2.1));
    return 1.0 + waver * atmosphere.ambient.a;
}

fn lamp_light(position: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    var light = vec3(0.0);
    for (var index = 0u; index < LAMPS; index++) {
        let lamp = textureLoad(lamps, vec2(0u, index), 0);
        if lamp.w == 0.0 {
            break;
        }
        let to_lamp = lamp.xyz - position;
        let distance = max(length(to_lamp), 0.001);
        let falloff = saturate(1.0 - distance / lamp.w);
        let color = textureLoad(lamps, vec2(1u, index), 0).rgb;
        light += color * falloff * falloff * saturate(0.3 + dot(normal, to_lamp) / distance);
    }
    return light;
}
