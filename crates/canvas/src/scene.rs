//! A laid-out frame: layers of shapes and targets, in the window's coordinates.

use alloc::vec::Vec;

use tilewise_app::view::{Rect, Shape};

use crate::block::{Block, Target};

/// The parts that scroll. Each keeps its own position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pane {
    Body,
    Aside,
    Dialog,
}

pub(crate) struct Layer {
    /// It takes all touches here, and none elsewhere.
    pub(crate) area: Rect,
    /// Set if its content overflows.
    pub(crate) scrolls: Option<Pane>,
    pub(crate) targets: Vec<Target>,
}

/// Later layers lie on top.
#[derive(Default)]
pub(crate) struct Scene {
    pub(crate) shapes: Vec<Shape>,
    pub(crate) layers: Vec<Layer>,
}

impl Scene {
    pub(crate) fn add(&mut self, block: Block, area: Rect, scrolls: Option<Pane>) {
        self.shapes.extend(block.shapes);
        self.layers.push(Layer { area, scrolls, targets: block.targets });
    }

    pub(crate) fn layer_at(&self, x: f32, y: f32) -> Option<&Layer> {
        self.layers.iter().rev().find(|layer| layer.area.contains(x, y))
    }

    pub(crate) fn target_at(&self, x: f32, y: f32) -> Option<&Target> {
        self.layer_at(x, y)?.targets.iter().find(|target| target.rect.contains(x, y))
    }

    pub(crate) fn targets(&self) -> impl Iterator<Item = (&Layer, &Target)> {
        self.layers.iter().flat_map(|layer| layer.targets.iter().map(move |target| (layer, target)))
    }
}
