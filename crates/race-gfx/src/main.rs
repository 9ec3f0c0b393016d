//! Clearway in a window.

use clap::Parser;
use race_app::host::Host;
use race_app::{App, Launch, flags};

/// Clearway in a window: arcade games where a crash is always the driver's fault.
#[derive(Parser)]
#[command(version)]
struct Args {
    #[command(flatten)]
    launch: Launch,
}

fn main() {
    let args: Args = flags::parse_or_exit();
    let app =
        App::new(&args.launch, race_gfx::FRONTEND, Host::native(args.launch.data_dir.as_deref()))
            .unwrap_or_else(|error| flags::exit_with_usage_error(error));
    race_gfx::desktop::play(app);
}
