// Solid things that are meshes of their own: fixtures, actors and held weapons.

#import bevy_pbr::mesh_functions::{get_tag, get_world_from_local}
#import gloam::lighting::{Corner, Fragment, light_corner, shade}

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) finish: vec2<f32>,
    @location(5) color: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let world_from_local = get_world_from_local(in.instance);
    let position = (world_from_local * vec4(in.position, 1.0)).xyz;
    let normal = (world_from_local * vec4(in.normal, 0.0)).xyz;
    let corner = Corner(position, normal, in.uv, in.finish, in.color.rgb);
    return light_corner(corner, get_tag(in.instance), 1.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return shade(in);
}
