internal import CRsvg

/// Keeps Pango's and librsvg's messages off the terminal. What matters in them is reported as errors.
enum GLibLog {
  static func silence() { _ = isSilent }

  // GLib allows one writer to be set, once.
  private static let isSilent: Bool = {
    g_log_set_writer_func({ _, _, _, _ in G_LOG_WRITER_HANDLED }, nil, nil)
    return true
  }()
}
