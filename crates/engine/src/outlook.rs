//! What health is worth in points on 4x4.

use tilewise_rules::Odds;

/// Games are divided into stages by their tile total over this.
pub const STAGE_WIDTH: u32 = 256;
pub const STAGES: usize = 256;
const BYTES: usize = Odds::ALL.len() * STAGES * 4;

/// For each odds and stage, the further points per unit of health, measured in training.
pub struct Outlook(pub [[u32; STAGES]; Odds::ALL.len()]);

impl Outlook {
    /// Past 65536 the stages from 32768 on repeat: other tiles are stuck, with the same work to do.
    pub(crate) fn points(&self, odds: Odds, total: u64) -> f32 {
        let (stage, half) = (total / u64::from(STAGE_WIDTH), STAGES as u64 / 2);
        self.0[odds as usize][stage.min(half + stage % half) as usize] as f32
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.0.as_flattened().iter().flat_map(|points| points.to_le_bytes()).collect()
    }

    pub(crate) fn from_bytes(bytes: &[u8; BYTES]) -> Self {
        let mut outlook = Self([[0; STAGES]; Odds::ALL.len()]);
        for (points, bytes) in outlook.0.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *points = u32::from_le_bytes(*bytes);
        }
        outlook
    }
}
