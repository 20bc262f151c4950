pragma ComponentBehavior: Bound
import QtQuick
import Kiosk
import "../../kit"

// The pan and its dirt, about this item's x and y. Whoever shows it draws the pieces, at `spot`.
Item {
    id: root

    required property PanViewModel pan
    required property real radius
    property bool overCreek: false
    readonly property list<point> spots: root.pan.spots
    // Where the hands hold it, in this item's parent.
    readonly property int leftX: Math.round(root.x + root.pan.leftX * root.radius)
    readonly property int leftY: Math.round(root.y + root.pan.leftY * root.radius)
    readonly property int rightX: Math.round(root.x + root.pan.rightX * root.radius)
    readonly property int rightY: Math.round(root.y + root.pan.rightY * root.radius)
    readonly property bool calm: Theme.calm
    readonly property bool stark: Theme.stark
    readonly property real pixels: root.radius * Kit.zoom

    // Where a place given in pan radii is, in this item's parent.
    function at(place: point): point {
        return Qt.point(Math.round(root.x + place.x * root.radius), Math.round(root.y + place.y * root.radius));
    }

    function spot(index: int): point {
        return root.at(root.spots[index] ?? Qt.point(0, 0));
    }

    function paint(): void {
        if (root.pixels > 0)
            picture.source = root.pan.picture(root.pixels, root.stark, root.overCreek);
    }

    onCalmChanged: root.pan.setCalm(root.calm)
    onStarkChanged: root.paint()
    onPixelsChanged: root.paint()
    Component.onCompleted: {
        root.pan.letGo();
        root.pan.setCalm(root.calm);
        root.paint();
    }

    Connections {
        target: root.pan

        function onChanged(): void {
            if (!frames.running)
                root.paint();
        }
    }

    FrameAnimation {
        id: frames
        running: root.pan.moving
        onRunningChanged: root.paint()
        onTriggered: {
            Kit.tick();
            if (!root.pan.waiting || frames.currentFrame % 3 === 0)
                root.paint();
        }
    }

    // Its edges are those of pan_painter.py. Whole pixels are copied, where parts would be scaled.
    Image {
        id: picture
        x: -Math.round(1.26 * root.radius)
        y: -Math.round(1.06 * root.radius)
        width: implicitWidth / Kit.zoom
        height: implicitHeight / Kit.zoom
        cache: false
        smooth: false
    }

    Loader {
        anchors.centerIn: parent
        active: root.pan.needsShowing && !root.pan.pouring

        sourceComponent: Ghost {
            width: root.radius * 1.25
        }
    }
}
