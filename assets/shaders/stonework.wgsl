// All of a floor that never moves. Its corners are in the world already.

#import gloam::lighting::{Corner, Fragment, light_corner, shade}

// This matches `Corner` in render/solid.rs.
struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) finish: vec2<f32>,
    @location(4) color: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    return light_corner(Corner(in.position, in.normal, in.uv, in.finish, in.color), 0u, 1.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return shade(in);
}
