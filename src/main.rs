fn main() -> std::process::ExitCode {
    onepeg::main()
}
