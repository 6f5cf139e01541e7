//! A link as a QR code.

use qrcodegen_no_heap::{QrCode, QrCodeEcc, Version};

use crate::view::{Color, Drawing, Rect};

/// Its modules are still three pixels wide on a shared picture.
const LARGEST: Version = Version::new(13);
const MARGIN: i32 = 3;
/// Black on white in any theme, since not every scanner reads the reverse.
const COLORS: [Color; 2] = [Color(0xffff_ffff), Color(0x0000_00ff)];

impl Drawing {
    /// False, with nothing drawn, if the text is too long.
    pub(crate) fn qr_code(&mut self, text: &str, square: Rect) -> bool {
        let [mut scratch, mut modules] = [[0; LARGEST.buffer_len()]; 2];
        let Some(data) = scratch.get_mut(..text.len()) else { return false };
        data.copy_from_slice(text.as_bytes());
        let code = QrCode::encode_binary(
            &mut scratch,
            text.len(),
            &mut modules,
            QrCodeEcc::Low,
            Version::MIN,
            LARGEST,
            None,
            true,
        );
        let Ok(code) = code else { return false };
        let side = square.width / (code.size() + 2 * MARGIN) as f32;
        self.fill(square, side, COLORS[0]);
        for y in 0..code.size() {
            for x in
                (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y))
            {
                let run = (x..).take_while(|&x| code.get_module(x, y)).count() as f32;
                let place = |at: i32| side * (at + MARGIN) as f32;
                // Rows overlap a little, or a seam would show between them.
                let height = side * if code.get_module(x, y + 1) { 1.1 } else { 1.0 };
                self.fill(
                    Rect::new(square.x + place(x), square.y + place(y), side * run, height),
                    0.0,
                    COLORS[1],
                );
            }
        }
        true
    }
}
