//! Where a link runs.

use std::thread::JoinHandle;

use super::NetworkError;

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn spawn<F: Future<Output = Result<(), NetworkError>>>(
    run: impl FnOnce() -> F + Send + 'static,
    on_error: impl FnOnce(NetworkError) + Send + 'static,
) -> Option<JoinHandle<()>> {
    Some(std::thread::spawn(move || {
        let runtime = runtime().map_err(Into::into);
        (runtime.and_then(|runtime| runtime.block_on(run()))).unwrap_or_else(on_error)
    }))
}

#[cfg(not(target_arch = "wasm32"))]
pub fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    (tokio::runtime::Builder::new_current_thread().enable_all()).build()
}

/// A page has no thread to wait for. Its event loop goes on while it is hidden and gets no frames.
#[cfg(target_arch = "wasm32")]
pub(super) fn spawn<F: Future<Output = Result<(), NetworkError>> + 'static>(
    run: impl FnOnce() -> F + 'static,
    on_error: impl FnOnce(NetworkError) + 'static,
) -> Option<JoinHandle<()>> {
    n0_future::task::spawn(async move { run().await.unwrap_or_else(on_error) });
    None
}
