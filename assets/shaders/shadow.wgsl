// A ball's soft shadow. The mesh tag is its strength, 0 to 255.
#import bevy_sprite::mesh2d_functions::{get_tag, get_world_from_local, mesh2d_position_local_to_clip}

struct Blot {
    @builtin(position) position: vec4<f32>,
    @location(0) offset: vec2<f32>,
    @location(1) strength: f32,
}

@vertex
fn vertex(@builtin(instance_index) instance: u32, @location(0) corner: vec3<f32>) -> Blot {
    let position = mesh2d_position_local_to_clip(get_world_from_local(instance), vec4(corner, 1.0));
    return Blot(position, corner.xy * 2.0, f32(get_tag(instance)) / 255.0);
}

@fragment
fn fragment(in: Blot) -> @location(0) vec4<f32> {
    return vec4(0.0, 0.0, 0.0, in.strength * (1.0 - smoothstep(0.35, 1.0, length(in.offset))));
}
