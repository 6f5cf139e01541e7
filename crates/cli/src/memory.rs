//! Running out of memory ends the program as any other failure does, where Rust would abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::Once;

struct OrExit;

#[global_allocator]
static ALLOCATOR: OrExit = OrExit;

fn or_exit(memory: *mut u8) -> *mut u8 {
    // Other threads fail too, and wait here.
    static FAILED: Once = Once::new();
    if memory.is_null() {
        FAILED.call_once(|| {
            let _ = io::stderr().write_all(b"tilewise: there is not enough memory\n");
            std::process::exit(1);
        });
    }
    memory
}

// SAFETY: each call goes to the system's allocator with its own arguments.
unsafe impl GlobalAlloc for OrExit {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        or_exit(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}
