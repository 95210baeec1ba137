// Models that the processor has posed: heroes, the dungeon's monsters, fixtures and held weapons.

#import gloam::joints::joint_at
#import gloam::lighting::{Corner, Fragment, light_corner, shade}

// This matches `JOINTS_ACROSS` in render/puppets.rs.
const JOINTS_ACROSS: u32 = 64u;

// This matches `Strings` there.
struct Strings {
    @location(6) first_joint: u32,
    @location(7) tag: u32,
}

@vertex
fn vertex(corner: Corner, @location(5) part: u32, strings: Strings) -> Fragment {
    let index = strings.first_joint + part;
    let joint = joint_at(index % JOINTS_ACROSS, index / JOINTS_ACROSS);
    var placed = corner;
    placed.position = vec4(corner.position, 1.0) * joint;
    placed.normal = vec4(corner.normal, 0.0) * joint;
    return light_corner(placed, strings.tag, 1.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return shade(in);
}
