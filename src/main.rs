use std::io;
use std::process::ExitCode;

/// Against glibc's, it takes about a tenth off a move's cost and a sixth off a table's memory.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match parlor::commands::run() {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has all that they wanted, as with `parlor referee | head`.
        Err(error) if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
