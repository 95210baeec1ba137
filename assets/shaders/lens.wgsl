// Puts one pane's picture on the screen: tone mapping, vignette, and what the hero feels.
#import bevy_ui::ui_vertex_output::UiVertexOutput

struct Lens {
    // rgb: a colour that creeps in from the edges. a: how far.
    rim: vec4<f32>,
    // Points at the edge a blow came from. Its length is the strength.
    blow: vec2<f32>,
    saturation: f32,
    brightness: f32,
}

@group(1) @binding(0) var<uniform> lens: Lens;
@group(1) @binding(1) var picture: texture_2d<f32>;
@group(1) @binding(2) var picture_sampler: sampler;

@fragment
fn fragment(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let light = textureSampleLevel(picture, picture_sampler, in.uv, 0.0).rgb;
    let at = in.uv * 2.0 - 1.0;
    let edge = dot(at, at) * 0.5;

    var color = tone(light * (1.0 - edge * 0.45));
    color = mix(vec3(dot(color, vec3(0.3, 0.59, 0.11))), color, lens.saturation);
    color = mix(color, lens.rim.rgb, saturate(edge * edge * 1.6 + edge * 0.3) * lens.rim.a);
    let facing = saturate(dot(at, lens.blow));
    color = mix(color, vec3(0.4, 0.003, 0.003), facing * facing * smoothstep(0.2, 0.7, edge) * 0.65);
    return vec4(color * lens.brightness, 1.0);
}

// Rolls bright light off gently. Half of it keeps its hue, so fire stays orange round a white core.
fn tone(light: vec3<f32>) -> vec3<f32> {
    let peak = max(max(light.r, light.g), max(light.b, 0.0001));
    return mix(curve(light + max(peak - 1.5, 0.0) * 0.1), light * curve(vec3(peak)) / peak, 0.45);
}

fn curve(light: vec3<f32>) -> vec3<f32> {
    return saturate(light * (light * 1.3 + 0.4) / (light * (light * 1.2 + 0.62) + 0.42));
}
