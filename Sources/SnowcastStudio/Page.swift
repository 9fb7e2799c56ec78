import SnowcastKit

/// The files of the page, which are built in.
enum Page {
  private static let files: [String: [UInt8]] = [
    "api.js": PackageResources.api_js,
    "arrangement.js": PackageResources.arrangement_js,
    "base.css": PackageResources.base_css,
    "bundle.js": PackageResources.bundle_js,
    "colour-controls.js": PackageResources.colour_controls_js,
    "controls.css": PackageResources.controls_css,
    "controls.js": PackageResources.controls_js,
    "design-panel.js": PackageResources.design_panel_js,
    "dom.js": PackageResources.dom_js,
    "editor.css": PackageResources.editor_css,
    "export-dialog.js": PackageResources.export_dialog_js,
    "export-form.js": PackageResources.export_form_js,
    "export-job.js": PackageResources.export_job_js,
    "export.css": PackageResources.export_css,
    "field.js": PackageResources.field_js,
    "followed-file.js": PackageResources.followed_file_js,
    "forms.js": PackageResources.forms_js,
    "gallery.css": PackageResources.gallery_css,
    "gallery.js": PackageResources.gallery_js,
    "gesture.js": PackageResources.gesture_js,
    "handles.js": PackageResources.handles_js,
    "history.js": PackageResources.history_js,
    "icon.svg": PackageResources.icon_svg,
    "icons.js": PackageResources.icons_js,
    "index.html": PackageResources.index_html,
    "key-fields.js": PackageResources.key_fields_js,
    "layer-tree.js": PackageResources.layer_tree_js,
    "layers-panel.js": PackageResources.layers_panel_js,
    "layers.js": PackageResources.layers_js,
    "main.js": PackageResources.main_js,
    "notices.js": PackageResources.notices_js,
    "panels.css": PackageResources.panels_css,
    "player.js": PackageResources.player_js,
    "season.js": PackageResources.season_js,
    "sidebar.js": PackageResources.sidebar_js,
    "stage.js": PackageResources.stage_js,
    "storage.js": PackageResources.storage_js,
    "transport.js": PackageResources.transport_js,
    "tree.css": PackageResources.tree_css,
    "uploads.js": PackageResources.uploads_js,
    "weather-panel.js": PackageResources.weather_panel_js,
    "words.js": PackageResources.words_js,
    "work.js": PackageResources.work_js,
    "yaml-panel.js": PackageResources.yaml_panel_js,
    "yaml.css": PackageResources.yaml_css,
  ]

  private static let types: [String: String] = [
    "html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml",
  ]

  /// The empty name is the page itself.
  static func response(for name: String) -> Response? {
    let name: String = name.isEmpty ? "index.html" : name
    guard let bytes = files[name], let type = PathParts(name).fileExtension.flatMap({ types[$0] }) else {
      return nil
    }
    return Response(bytes, type: type + "; charset=utf-8")
  }
}
