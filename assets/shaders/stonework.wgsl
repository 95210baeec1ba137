// All of a floor that never moves. Its corners are in the world already.

#import gloam::lighting::{Corner, Fragment, light_corner, shade}

@vertex
fn vertex(corner: Corner) -> Fragment {
    return light_corner(corner, 0u, 1.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return shade(in);
}
