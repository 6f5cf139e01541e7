//! A large array of numbers that threads update without locks.

use std::io;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use memmap2::MmapMut;

/// Two threads may now and then overwrite each other's update, which learning shrugs off.
#[repr(transparent)]
pub(crate) struct Cell(AtomicU32);

impl Cell {
    #[inline(always)]
    pub(crate) fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    #[inline(always)]
    pub(crate) fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

/// Starts loading a cell into the cache, where the processor has a way to.
#[inline(always)]
pub(crate) fn prefetch(cells: &[Cell], index: usize) {
    let address = cells.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch(address.cast(), _MM_HINT_T0);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

pub(crate) struct Table(memmap2::MmapRaw);

impl Table {
    pub(crate) fn zeroed(len: usize) -> io::Result<Self> {
        let memory = MmapMut::map_anon(len * size_of::<Cell>())?;
        // Look-ups are scattered, so small pages miss the TLB. A refusal only costs speed.
        #[cfg(target_os = "linux")]
        memory.advise(memmap2::Advice::HugePage).ok();
        Ok(Self(memory.into()))
    }
}

impl std::ops::Deref for Table {
    type Target = [Cell];

    #[inline(always)]
    fn deref(&self) -> &[Cell] {
        let len = self.0.len() / size_of::<Cell>();
        // SAFETY: the mapping is page-aligned, initialised, and only ever reached as atomics.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), len) }
    }
}
