// Many copies of one model in one draw call, each at its own moment of its own clip.

#import gloam::joints::joint_at
#import gloam::lighting::{Corner, Fragment, light_corner, shade}

// This matches `Member` in render/crowds.rs.
struct Member {
    @location(6) place: vec3<f32>,
    // Its yaw, its pitch, its scale, and the baked frame that it is at.
    @location(7) stance: vec4<f32>,
    @location(8) tag: u32,
}

@vertex
fn vertex(corner: Corner, @location(5) part: u32, in: Member) -> Fragment {
    // The table has a row for each part, and a column for each baked frame.
    let frame = u32(in.stance.w);
#ifdef FINE
    let share = fract(in.stance.w);
    let joint = joint_at(frame, part) * (1.0 - share) + joint_at(frame + 1u, part) * share;
#else
    let joint = joint_at(frame, part);
#endif

    let sine = sin(in.stance.xy);
    let cosine = cos(in.stance.xy);
    let ahead = vec3(cosine.x * cosine.y, sine.y, -sine.x * cosine.y);
    let right = vec3(sine.x, 0.0, cosine.x);
    let turn = mat3x3(right, cross(right, ahead), -ahead);

    var placed = corner;
    placed.position = in.place + turn * (vec4(corner.position, 1.0) * joint) * in.stance.z;
    placed.normal = turn * (vec4(corner.normal, 0.0) * joint);
    let shelter = clamp(0.4 + (placed.position.y - in.place.y) * 0.45, 0.4, 1.0);
    return light_corner(placed, in.tag, shelter);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return shade(in);
}
