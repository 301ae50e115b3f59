//! 2015 day 1 as a plugin in Rust: rustc --edition 2021 --crate-type cdylib -O floors.rs -o rust.so

use std::ffi::{c_char, c_int, c_void};
use std::{mem, ptr, slice};

/// A prefix of struct adventd_host. Later fields can be omitted, because the host owns the table.
#[repr(C)]
pub struct Host {
    size: usize,
    allocate: unsafe extern "C" fn(*const Host, usize, usize) -> *mut c_void,
    allocate_zeroed: unsafe extern "C" fn(*const Host, usize, usize) -> *mut c_void,
    param: unsafe extern "C" fn(*const Host, *const c_char) -> i64,
    answer: unsafe extern "C" fn(*const Host, c_int, *const u8, usize),
    answer_int: unsafe extern "C" fn(*const Host, c_int, i64),
}

/// struct adventd_descriptor
#[repr(C)]
pub struct Descriptor {
    size: usize,
    abi_version: u32,
    flags: u32,
    year: u32,
    day: u32,
    parts: u32,
    param_count: u32,
    params: *const c_void,
    title: *const c_char,
    solve: unsafe extern "C" fn(*const Host, *const u8, usize),
    recognize: Option<unsafe extern "C" fn(*const Host, *const u8, usize) -> c_int>,
}

fn compute_answers(text: &[u8]) -> [Option<i64>; 2] {
    let mut floor = 0;
    let mut basement = None;
    for (position, &byte) in (1..).zip(text) {
        floor += i64::from(byte == b'(') - i64::from(byte == b')');
        if floor < 0 {
            basement.get_or_insert(position);
        }
    }
    [Some(floor), basement]
}

unsafe extern "C" fn solve(host: *const Host, text: *const u8, length: usize) {
    for (part, answer) in (1..).zip(compute_answers(slice::from_raw_parts(text, length))) {
        if let Some(answer) = answer {
            ((*host).answer_int)(host, part, answer);
        }
    }
}

#[no_mangle]
pub extern "C" fn adventd_plugin() -> &'static Descriptor {
    &Descriptor {
        size: mem::size_of::<Descriptor>(),
        abi_version: 1,
        flags: 0,
        year: 2015,
        day: 1,
        parts: 2,
        param_count: 0,
        params: ptr::null(),
        title: ptr::null(),
        solve,
        recognize: None,
    }
}
