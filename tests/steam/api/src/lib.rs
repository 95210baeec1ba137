//! A stand-in `libsteam_api`: the functions that Gloam calls, passed on to `steam-service`.
//!
//! Tests copy it beside the real programs under Valve's name for it. It is never shipped.

#![cfg(target_os = "linux")]
#![expect(unsafe_code, reason = "it is a C library")]
#![expect(non_snake_case, reason = "the names are Valve's")]

/// Exports functions, and checks each signature against the SDK's bindings.
///
/// Their bodies trust their pointers as far as the SDK's headers tell callers to make them good.
macro_rules! export {
    ($(fn $name:ident($($argument:tt: $type:ty),* $(,)?) $(-> $result:ty)? $body:block)+) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $type),*) $(-> $result)? $body

        const _: [unsafe extern "C" fn($($type),*) $(-> $result)?; 2] = [$name, steamworks_sys::$name];
    )+};
}

mod account;
mod callbacks;
mod line;
mod matchmaking;
mod messages;
