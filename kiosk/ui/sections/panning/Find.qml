import QtQuick
import Kiosk
import "../../kit"

// A piece of gold, the stone or the fool's gold, from under the gravel to wherever it ends up.
Item {
    id: root

    required property FindInfo find
    required property int index
    required property Pan dish
    required property point scaleAt
    required property point pokeAt
    readonly property string where: root.find.where
    readonly property bool inPan: root.where === "pan"
    readonly property bool lost: root.inPan && !root.dish.pan.inside[root.index]
    readonly property bool laidOut: root.where === "row" || root.where === "broken"
    readonly property point at: root.inPan ? root.dish.spot(root.index) : root.where === "scale" ? Qt.point(root.scaleAt.x + 36 * root.index - 18, root.scaleAt.y) : root.where === "poke" ? root.pokeAt : root.dish.at(Qt.point(0.54 * root.find.slot, 0.1))
    readonly property int usual: root.find.size * root.dish.radius
    readonly property int largest: Math.max(root.usual, 144)
    readonly property bool travels: !root.inPan || root.lost

    signal tested

    x: root.at.x
    y: root.at.y

    Behavior on x {
        enabled: root.travels
        Glide {
            duration: Theme.travel * 2
            easing.type: Easing.InOutCubic
        }
    }

    Behavior on y {
        enabled: root.travels
        Glide {
            duration: Theme.travel * 2
        }
    }

    // Rings spread where it falls into the creek.
    Rectangle {
        id: ring
        anchors.centerIn: parent
        width: root.lost ? 190 : 0
        height: width
        radius: height / 2
        // The creek shows only between the arms. Elsewhere a ring would lie on a hand, or the sky.
        visible: width > 0 && width < 190 && root.y > root.dish.y + 0.95 * root.dish.radius
        color: "transparent"
        border.color: Theme.paper
        border.width: 1 + (190 - width) / 10
        transform: Scale {
            origin.y: ring.height / 2
            yScale: 0.34
        }

        Behavior on width {
            Glide {
                duration: Theme.travel * 4
                easing.type: Easing.InOutQuad
            }
        }
    }

    Tap {
        anchors.centerIn: parent
        width: 172
        height: 172
        visible: root.where === "row"
        sound: ""
        text: Kit.fill(root.find.real ? "creek.rounded" : "creek.cornered", {
            number: Math.floor(root.find.slot + 2)
        })
        onActivated: root.tested()

        Rectangle {
            anchors.fill: parent
            radius: width / 2
            color: (parent as Tap).held ? Theme.river : Theme.night
            border.width: 6
            border.color: Theme.paper
        }
    }

    Art {
        readonly property bool gone: root.lost || root.where === "unseen" || root.where === "poke" || root.inPan && root.dish.pan.buried[root.index]

        anchors.centerIn: parent
        width: gone ? 0 : root.where === "broken" ? 144 : root.laidOut ? 124 : root.where === "scale" ? 0.7 * root.usual : root.usual
        detail: Qt.size(root.largest, root.largest)
        visible: width > 0
        name: root.where === "broken" ? "fools-gold-broken" : root.find.art

        Behavior on width {
            Glide {
                duration: Theme.travel * 2.4
                easing.type: root.lost || root.where === "poke" ? Easing.InQuart : Easing.OutBack
            }
        }
    }
}
