import QtQuick 2.0
import QtQuick.Window 2.2
import QtWebEngine 1.10

Window {
  width: 1280
  height: 720
  visible: true

  WebEngineView {
    anchors.fill: parent
    url: "about:blank"
  }
}
