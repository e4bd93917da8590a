//! The main pass, in place of Bevy's own.

use std::ops::Range;

use bevy::core_pipeline::core_2d::Transparent2d;
use bevy::prelude::*;
use bevy::render::render_phase::{SortedRenderPhase, ViewSortedRenderPhases};
use bevy::render::render_resource::{PipelineCache, Texture, TextureViewId};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{ExtractedView, ViewDepthTexture, ViewTarget};
use bevy::sprite_render::{Material2dBindGroupId, RenderMesh2dInstances};

use super::draft::Draft;
use super::surface::{Surface, texture};
use super::{BackdropRequest, END};

/// All that a backdrop depends on.
#[derive(PartialEq)]
struct Contents {
    camera: (Mat4, GlobalTransform),
    area: URect,
    /// Its depth stays in the view's own buffer, which nothing else writes.
    depth: TextureViewId,
    /// Only those whose shaders are ready. A changed material has a new bind group.
    meshes: Vec<(AssetId<Mesh>, Material2dBindGroupId)>,
}

#[derive(Default)]
pub(super) struct Kept {
    picture: Option<Texture>,
    contents: Option<Contents>,
    draft: Option<Draft>,
}

pub(super) fn draw_scene(
    world: &World,
    view: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthTexture)>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    request: Res<BackdropRequest>,
    mut kept: Local<Kept>,
    mut ctx: RenderContext,
) {
    let (entity, (view, target, depth)) = (view.entity(), view.into_inner());
    let Some(phase) = phases.get(&view.retained_view_entity) else {
        return;
    };
    let draw = |ctx: &mut RenderContext, surface: &Surface, items: Range<usize>, clears: bool| {
        if let Err(error) =
            phase.render_range(&mut surface.begin(ctx, clears), world, entity, items)
        {
            error!("The scene was not drawn: {error:?}");
        }
    };
    let (main, device) = (target.main_texture(), ctx.render_device().clone());
    let size = UVec2::new(main.width(), main.height());
    let area = request
        .area
        .intersect(URect::from_corners(UVec2::ZERO, size));
    let window = Surface {
        colour: (target.sampled_main_texture_view()).unwrap_or(target.main_texture_view()),
        resolved: (target.sampled_main_texture_view()).map(|_| target.main_texture_view()),
        depth: depth.view(),
        area,
    };
    let all = phase.items.len();
    let still = phase.items.partition_point(|_, it| it.sort_key.0 < END);

    // Multisampled pictures cannot be copied, and an adapter that affords them has no need to.
    if window.resolved.is_some() {
        *kept = default();
        return draw(&mut ctx, &window, 0..all, true);
    }
    if request.is_draft && Draft::is_ready(world) {
        kept.contents = None;
        kept.draft.take_if(|it| it.full_size != size);
        let draft = (kept.draft).get_or_insert_with(|| Draft::new(world, size, main.format()));
        draw(&mut ctx, &draft.surface(area), 0..still, true);
        draft.enlarge(world, &mut window.begin(&mut ctx, true));
    } else {
        let contents = Some(Contents {
            camera: (view.clip_from_view, view.world_from_view),
            area,
            depth: depth.view().id(),
            meshes: ready_meshes(world, phase, still),
        });
        kept.picture.take_if(|it| it.size() != main.size());
        let is_stale = kept.picture.is_none() || kept.contents != contents;
        kept.contents = contents;
        let picture = (kept.picture).get_or_insert_with(|| texture(&device, size, main.format()));
        if is_stale {
            let colour = &picture.create_view(&default());
            draw(&mut ctx, &Surface { colour, ..window }, 0..still, true);
        }
        let (from, to) = (picture.as_image_copy(), main.as_image_copy());
        (ctx.command_encoder()).copy_texture_to_texture(from, to, main.size());
    }
    draw(&mut ctx, &window, still..all, false);
}

fn ready_meshes(
    world: &World,
    phase: &SortedRenderPhase<Transparent2d>,
    count: usize,
) -> Vec<(AssetId<Mesh>, Material2dBindGroupId)> {
    let pipelines = world.resource::<PipelineCache>();
    let instances = world.resource::<RenderMesh2dInstances>();
    (phase.items.values().take(count))
        .filter(|item| pipelines.get_render_pipeline(item.pipeline).is_some())
        .filter_map(|item| instances.get(&item.entity.1))
        .map(|it| (it.mesh_asset_id, it.material_bind_group_id))
        .collect()
}
