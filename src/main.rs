//! The `onepeg` program, which only calls the library.

/// Serenity makes and frees many small values for each event. The system's allocator is slower at that.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    onepeg::main()
}
