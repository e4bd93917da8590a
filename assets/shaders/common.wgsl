// Shared by every material. Lengths are metres on the table.
//
// No shader may loop or branch on a uniform alone: Mesa 22's software renderer then compiles it
// anew for each draw, and never frees the result.
#define_import_path runout::common

#import bevy_sprite::mesh2d_view_bindings::view

// Toward the key light: above the table, a little up and left of the screen's centre.
const LIGHT: vec3<f32> = vec3<f32>(-0.32, 0.42, 0.85);

fn pixel_size() -> f32 {
    return 2.0 / (view.clip_from_view[1][1] * view.viewport.w);
}

// How much of a pixel lies inside a shape, from its signed distance.
fn coverage(distance: f32) -> f32 {
    return saturate(0.5 - distance / pixel_size());
}

// From 1 at no distance down to 0 at `reach`.
fn falloff(reach: f32, distance: f32) -> f32 {
    return 1.0 - smoothstep(0.0, reach, distance);
}

fn box_distance(p: vec2<f32>, half_size: vec2<f32>, corner: f32) -> f32 {
    let q = abs(p) - half_size + corner;
    return length(max(q, vec2(0.0))) + min(max(q.x, q.y), 0.0) - corner;
}

fn hash(cell: vec2<f32>) -> f32 {
    let bits = bitcast<vec2<u32>>(vec2<i32>(cell));
    var h = (bits.x * 1597334677u) ^ (bits.y * 3812015801u);
    h = (h ^ (h >> 15u)) * 2246822519u;
    return f32(h >> 8u) / 16777216.0;
}

fn noise(p: vec2<f32>) -> f32 {
    let cell = floor(p);
    let t = smoothstep(vec2(0.0), vec2(1.0), p - cell);
    let below = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), t.x);
    let above = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + vec2(1.0, 1.0)), t.x);
    return mix(below, above, t.y);
}

// The pool of light under the lamp: brightest at the centre, dimmer toward the corners.
fn lamp(p: vec2<f32>, half_size: vec2<f32>) -> f32 {
    let q = p / (half_size * vec2(1.0, 1.25));
    let spread = 1.0 + 0.42 * dot(q, q);
    return 1.22 / (spread * spread);
}

// Lit cloth. The nap is one pixel fine at any scale, so that it never shimmers or blurs.
fn lit_cloth(colour: vec3<f32>, p: vec2<f32>, half_size: vec2<f32>) -> vec3<f32> {
    let nap = hash(floor(p / pixel_size())) - 0.5;
    return colour * lamp(p, half_size) * (1.0 + 0.085 * nap);
}
