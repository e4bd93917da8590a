//! The event loop does not allocate.

use super::*;
use runout::physics::Simulator;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ops::ControlFlow;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: both methods pass their arguments to the system allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_warm_simulator_never_allocates() {
    let table = nine_foot();
    let pressed = (vec![resting(1.27 - R, 0.0)], stroke(0.0, 0.5, [0.0, 0.5]));
    let shots = (0..50).flat_map(|seed| [break_shot(&table, seed), open_shot(&table, seed)]);
    let shots: Vec<_> = shots.chain([pressed]).collect();
    let mut simulator = Simulator::default();
    let mut allocations_in_a_pass = || {
        let before = ALLOCATIONS.get();
        for (balls, stroke) in &shots {
            let setup = Setup::new(&table, &POOL, balls).struck(0, *stroke);
            let ending = simulator.run(&setup, |_| ControlFlow::Continue(()));
            assert!(ending.unwrap().at_rest);
        }
        ALLOCATIONS.get() - before
    };
    assert!(allocations_in_a_pass() > 0);
    assert_eq!(allocations_in_a_pass(), 0);
}
