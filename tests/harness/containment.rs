//! No solution, however broken, changes the verdict of another or outlives the run.

use crate::folder::{DOUBLE, Folder, RIGHT};

/// Right, except that it runs `mischief` on the second case.
fn on_two(mischief: &str) -> String {
    format!("fn double(n: i32) -> i32 {{\n    if n == 2 {{ {mischief} }}\n    n * 2\n}}\n")
}

#[test]
fn each_broken_solution_gets_its_own_verdict() {
    let recurses = "fn f(n: u64) -> u64 { std::hint::black_box(f(n + 1)) + 1 } f(0);";
    let hoards = "let mut all = vec![]; loop { all.push(vec![1u8; 1 << 20]); }";
    let reads = "assert_eq!(std::io::stdin().read_line(&mut String::new()).unwrap(), 0);";
    let leaks = "static mut CALLS: i32 = 0;
        fn double(n: i32) -> i32 { unsafe { CALLS += 1; n * 2 * CALLS } }";
    Folder::with(&format!("{DOUBLE}memory_limit: 16MiB\ntime_limit: 30s"))
        .solution("right.rs", RIGHT)
        .solution("wrong.rs", &on_two("return 5;"))
        .solution("panics.rs", &on_two("panic!(\"no twos\");"))
        .solution("recurses.rs", &on_two(recurses))
        .solution("hoards.rs", &on_two(hoards))
        .solution("babbles.rs", &on_two("loop { println!(\"{:99}\", 'x'); }"))
        .solution("reads.rs", &on_two(reads))
        .solution("exits.rs", &on_two("std::process::exit(0);"))
        .solution("aborts.rs", &on_two("std::process::abort();"))
        .solution("leaks.rs", leaks)
        .solution("mistyped.rs", &on_two("return \"4\";"))
        .check()
        .exits(1)
        .gives("right", "pass pass pass")
        .gives("wrong", "pass wrong pass")
        .gives("panics", "pass panic pass")
        .explains("panics", "no twos\nat solutions/c/panics.rs:2")
        .gives("recurses", "pass stack_overflow pass")
        .gives("hoards", "pass out_of_memory pass")
        .explains("hoards", "16 MiB")
        .gives("babbles", "pass output_limit pass")
        .gives("reads", "pass pass pass")
        .gives("exits", "pass crash pass")
        .gives("aborts", "pass crash pass")
        .gives("leaks", "pass leaked_state leaked_state")
        .gives("mistyped", "compile_error compile_error compile_error");
}

#[test]
fn an_endless_loop_costs_its_case_and_two_end_the_solution() {
    Folder::with(&format!("{DOUBLE}time_limit: 300ms"))
        .solution("right.rs", RIGHT)
        .solution("once.rs", &on_two("println!(\"stuck\"); loop {}"))
        .solution("always.rs", "fn double(_: i32) -> i32 { loop {} }")
        .check()
        .exits(1)
        .says("stuck")
        .gives("right", "pass pass pass")
        .gives("once", "pass timeout pass")
        .gives("always", "timeout timeout not_run");
}

#[test]
fn prints_change_no_verdict_and_stay_with_their_case() {
    let chatty = "fn double(n: i32) -> i32 {
        print!(\"out{n} \");
        eprintln!(\"err{n}\");
        std::io::Write::write_all(&mut std::io::stdout(), b\"raw\\xff\").unwrap();
        if n == 2 { dbg!(n + 3) } else { dbg!(n * 2) }
    }";
    Folder::with(DOUBLE)
        .solution("chatty.rs", chatty)
        .kata(&["check"])
        .says("2 passed, 1 failed")
        .says("out2 err2")
        .says("[solutions/c/chatty.rs:5] n + 3 = 5")
        .omits("out1")
        .omits("err3");
}

#[test]
fn deep_recursion_is_legitimate() {
    Folder::with(
        "{function: f, params: {n: int}, returns: int, cases: [{input: 100000, expected: 100000}]}",
    )
    .solution("deep.rs", "fn f(n: u32) -> u32 { if n == 0 { 0 } else { 1 + f(n - 1) } }")
    .check()
    .exits(0);
}

#[cfg(unix)]
mod processes {
    use std::io::Read;
    use std::os::unix::net::UnixListener;
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;

    /// The solution and a child of its own share a socket, which closes only when both are gone.
    fn leaves_no_process(then: &str, signal: Option<&str>) {
        let starts_a_child =
            "let socket = std::os::unix::net::UnixStream::connect(\"socket\").unwrap();
            let shared = std::os::fd::OwnedFd::from(socket.try_clone().unwrap());
            std::process::Command::new(\"sleep\").arg(\"90\").stdout(shared).spawn().unwrap();
            std::io::Write::write_all(&mut &socket, b\"!\").unwrap();";
        let folder = Folder::with(&format!("{DOUBLE}time_limit: 90s"))
            .solution("parent.rs", &on_two(&format!("{starts_a_child} {then}")));
        let listener = UnixListener::bind(folder.path("socket")).unwrap();
        let mut run = folder.command(&["run", "c", "parent", "2"]);
        let mut kata = run.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let (connected, connection) = std::sync::mpsc::channel();
        std::thread::spawn(move || connected.send(listener.accept().unwrap().0));
        let mut socket = connection.recv_timeout(Duration::from_secs(600)).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        socket.read_exact(&mut [0]).unwrap();
        if let Some(signal) = signal {
            // A background job ignores INT, and so would its children.
            let kill = format!("kill -s {signal} {0}; kill -s TERM {0}", kata.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        }
        kata.wait().unwrap();
        assert_eq!(socket.read(&mut [0]).expect("a process is left"), 0);
    }

    const WAITS: &str = "std::thread::sleep(std::time::Duration::from_secs(80));";

    #[test]
    fn none_is_left_after_a_run() {
        leaves_no_process("", None);
    }

    #[test]
    fn none_is_left_after_an_interrupt() {
        leaves_no_process(WAITS, Some("INT"));
    }

    #[test]
    fn none_is_left_after_a_kill() {
        leaves_no_process(WAITS, Some("KILL"));
    }
}
