// Many copies of one model in one draw call, each at its own moment of its own clip.

#import gloam::lighting::{Corner, Fragment, light_corner, shade}

// A row for each part of the model, with three texels for each baked frame: the rows of a transform.
@group(2) @binding(0) var joints: texture_2d<f32>;

// These match `Vertex` in render/figure.rs and `Member` in render/crowds.rs.
struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) finish: vec2<f32>,
    @location(4) color: vec3<f32>,
    @location(5) part: u32,
    @location(6) place: vec3<f32>,
    // Its yaw, its pitch, its scale, and the baked frame that it is at.
    @location(7) stance: vec4<f32>,
    @location(8) tag: u32,
}

fn posed(part: u32, frame: u32) -> mat3x4<f32> {
    let first = vec2(frame * 3u, part);
    return mat3x4(
        textureLoad(joints, first, 0),
        textureLoad(joints, first + vec2(1u, 0u), 0),
        textureLoad(joints, first + vec2(2u, 0u), 0),
    );
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let frame = u32(in.stance.w);
#ifdef FINE
    let share = fract(in.stance.w);
    let joint = posed(in.part, frame) * (1.0 - share) + posed(in.part, frame + 1u) * share;
#else
    let joint = posed(in.part, frame);
#endif

    let sine = sin(in.stance.xy);
    let cosine = cos(in.stance.xy);
    let ahead = vec3(cosine.x * cosine.y, sine.y, -sine.x * cosine.y);
    let right = vec3(sine.x, 0.0, cosine.x);
    let turn = mat3x3(right, cross(right, ahead), -ahead);

    let position = in.place + turn * (vec4(in.position, 1.0) * joint) * in.stance.z;
    let normal = turn * (vec4(in.normal, 0.0) * joint);
    let corner = Corner(position, normal, in.uv, in.finish, in.color);
    return light_corner(corner, in.tag, clamp(0.4 + (position.y - in.place.y) * 0.45, 0.4, 1.0));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return shade(in);
}
