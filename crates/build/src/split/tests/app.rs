//! A small app for the splitter's tests. Texts and 64-bit numbers show which half holds what.
#![no_std]

use core::hint::black_box;

use later::Later;

mod later {
    pub struct Later;

    impl Later {
        #[inline(never)]
        pub fn run<R>(self, code: impl FnOnce() -> R) -> R {
            core::hint::black_box(self);
            code()
        }
    }
}

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn say(text: *const u8, length: usize);
    safe fn say_number(number: i64);
}

trait Screen: Sync {
    fn show(&self);
}

struct Board;
struct Study(&'static str);

impl Screen for Board {
    fn show(&self) {
        say_text("the first board");
        say_number(0x0111_1111_1111_1111);
    }
}

impl Screen for Study {
    fn show(&self) {
        say_text(self.0);
        say_number(0x0222_2222_2222_2222);
    }
}

static mut SCREEN: &dyn Screen = &Board;
static mut TOTAL: i64 = 100;
static mut LATER_TOTAL: i64 = 500;
static PHRASES: &str = "<later-data>a later phrase</later-data>";

#[inline(never)]
fn say_text(text: &str) {
    let text = black_box(text);
    say(text.as_ptr(), text.len());
}

/// Long enough to be shared between the halves, and it uses the stack.
#[inline(never)]
fn add(amount: i64) {
    let steps = black_box([amount, 0x0333_3333_3333_3333, -0x0333_3333_3333_3333]);
    unsafe {
        TOTAL += black_box(steps[0]) + black_box(steps[1]) + black_box(steps[2]);
        say_number(TOTAL);
    }
}

#[unsafe(no_mangle)]
extern "C" fn show() {
    unsafe { black_box(SCREEN).show() }
}

#[unsafe(no_mangle)]
extern "C" fn count() {
    add(black_box(1));
}

#[unsafe(no_mangle)]
extern "C" fn phrase() {
    say_text(black_box(PHRASES).get(12..26).unwrap_or_default());
}

#[unsafe(no_mangle)]
extern "C" fn open_study() {
    Later.run(|| unsafe { SCREEN = &Study("a later study") });
}

#[unsafe(no_mangle)]
extern "C" fn open_board() {
    Later.run(|| unsafe { SCREEN = &Board });
}

#[unsafe(no_mangle)]
extern "C" fn count_later() {
    let amount = black_box(10);
    say_number(Later.run(|| unsafe {
        add(black_box([amount; 9])[3]);
        LATER_TOTAL += Later.run(|| black_box(amount));
        LATER_TOTAL
    }));
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
