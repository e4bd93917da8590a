// One cushion and its shadow, from the outline that the physics uses.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import runout::common::{LIGHT, lit_cloth, coverage, falloff}

const EDGES: u32 = 24u;

struct Cushion {
    cloth: vec4<f32>,
    // A convex outline, anticlockwise. Each entry is an edge's outward normal and its offset.
    edges: array<vec4<f32>, EDGES>,
    half_size: vec2<f32>,
    // Where cushions meet at a corner, this one keeps to the side that the vector points to.
    mitre: vec2<f32>,
    width: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> cushion: Cushion;

const SHADOW_REACH: f32 = 0.02;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let p = in.world_position.xy;
    var distance = -1.0;
    var outward = vec2(0.0);
    for (var i = 0u; i < EDGES; i++) {
        let edge = cushion.edges[i];
        let beyond = dot(p, edge.xy) - edge.z;
        if beyond > distance {
            distance = beyond;
            outward = edge.xy;
        }
    }
    let facing = dot(outward, LIGHT.xy);
    let to_wood = min(cushion.half_size.x - abs(p.x), cushion.half_size.y - abs(p.y)) + cushion.width;

    let nose = smoothstep(-0.007, -0.001, distance);
    let seam = falloff(0.014, to_wood);
    let colour = lit_cloth(cushion.cloth.rgb, p, cushion.half_size * 1.1) * (0.92 + nose * (0.3 + 0.7 * facing)) * (1.0 - 0.5 * seam);

    let fade = saturate(1.0 - distance / (SHADOW_REACH * (1.0 - facing)));
    let solid = coverage(distance);
    let alpha = mix(0.66 * fade * fade, 1.0, solid);
    let own = step(0.0, dot(abs(p) - cushion.half_size, cushion.mitre));
    return vec4(colour * solid / max(alpha, 1e-4), alpha * own * coverage(-to_wood));
}
