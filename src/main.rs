fn main() -> std::process::ExitCode {
    kata::main()
}
