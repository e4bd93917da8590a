//! What a pass draws into.

use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::{
    LoadOp, Operations, RenderPassColorAttachment, RenderPassDepthStencilAttachment,
    RenderPassDescriptor, StoreOp, Texture, TextureDescriptor, TextureDimension, TextureFormat,
    TextureUsages, TextureView,
};
use bevy::render::renderer::{RenderContext, RenderDevice};

/// A colour buffer and a depth buffer, and the part of them that is drawn in.
pub(super) struct Surface<'a> {
    pub colour: &'a TextureView,
    pub resolved: Option<&'a TextureView>,
    pub depth: &'a TextureView,
    pub area: URect,
}

impl Surface<'_> {
    pub(super) fn begin<'a>(
        &self,
        ctx: &'a mut RenderContext,
        clears: bool,
    ) -> TrackedRenderPass<'a> {
        let colour = RenderPassColorAttachment {
            view: self.colour,
            depth_slice: None,
            resolve_target: self.resolved.map(|it| &**it),
            ops: operations(clears.then_some(wgpu::Color::BLACK)),
        };
        let depth = RenderPassDepthStencilAttachment {
            view: self.depth,
            depth_ops: Some(operations(clears.then_some(0.0))),
            stencil_ops: None,
        };
        let mut pass = ctx.begin_tracked_render_pass(RenderPassDescriptor {
            color_attachments: &[Some(colour)],
            depth_stencil_attachment: Some(depth),
            ..default()
        });
        let URect { min, .. } = self.area;
        pass.set_scissor_rect(min.x, min.y, self.area.width(), self.area.height());
        pass
    }
}

fn operations<T>(clear: Option<T>) -> Operations<T> {
    Operations {
        load: clear.map_or(LoadOp::Load, LoadOp::Clear),
        store: StoreOp::Store,
    }
}

pub(super) fn texture(device: &RenderDevice, size: UVec2, format: TextureFormat) -> Texture {
    device.create_texture(&TextureDescriptor {
        label: None,
        size: size.to_extents(),
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT
            | TextureUsages::TEXTURE_BINDING
            | TextureUsages::COPY_SRC,
        view_formats: &[],
    })
}
