//! The `onepeg` program, which only calls the library.

fn main() -> std::process::ExitCode {
    onepeg::main()
}
