import QtQuick
import "../../kit"

// One of the two that hold the pan. The hand goes under it, and the thumb over.
Art {
    id: root

    required property Pan holding
    required property bool onRight
    property bool thumb: false
    readonly property int reach: root.thumb ? 62 : 186

    x: root.onRight ? root.holding.rightX + root.reach - root.width : root.holding.leftX - root.reach
    y: (root.onRight ? root.holding.rightY : root.holding.leftY) - (root.thumb ? 46 : 90)
    width: root.thumb ? 120 : 260
    height: root.thumb ? 210 : 600
    visible: !Theme.stark
    name: `${root.onRight ? "right" : "left"}-${root.thumb ? "thumb" : "hand"}`
}
