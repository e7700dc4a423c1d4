package disk

import (
	"cmp"
	"encoding/binary"
	"fmt"

	"golang.org/x/sys/windows"
)

func removable() (drives []Drive) {
	for letter := 'D'; letter <= 'Z'; letter++ {
		folder := string(letter) + `:\`
		root := windows.StringToUTF16Ptr(folder)
		// Windows calls a USB hard disk fixed, and many a large stick too.
		kind := windows.GetDriveType(root)
		unpluggable := kind == windows.DRIVE_REMOVABLE || kind == windows.DRIVE_FIXED && isOnUSB(letter)
		if !unpluggable {
			continue
		}
		var label [windows.MAX_PATH + 1]uint16
		var flags uint32
		// This fails for a card reader with no card.
		err := windows.GetVolumeInformation(root, &label[0], uint32(len(label)), nil, nil, &flags, nil, 0)
		if err == nil && flags&windows.FILE_READ_ONLY_VOLUME == 0 {
			name := cmp.Or(windows.UTF16ToString(label[:]), "USB drive")
			drives = append(drives, Drive{fmt.Sprintf("%s (%c:)", name, letter), folder})
		}
	}
	return drives
}

// These are from winioctl.h, and x/sys does not have them.
const (
	ioctlStorageQueryProperty = 0x2D1400
	querySize                 = 12 // of a STORAGE_PROPERTY_QUERY
	busTypeOffset             = 28 // in a STORAGE_DEVICE_DESCRIPTOR
	busTypeUSB                = 7
)

// isOnUSB asks a drive which bus it is on. It opens the drive with no access to its data, which needs no administrator.
func isOnUSB(letter rune) bool {
	name := windows.StringToUTF16Ptr(fmt.Sprintf(`\\.\%c:`, letter))
	volume, err := windows.CreateFile(name, 0, windows.FILE_SHARE_READ|windows.FILE_SHARE_WRITE, nil, windows.OPEN_EXISTING, 0, 0)
	if err != nil {
		return false
	}
	defer windows.CloseHandle(volume) //nolint:errcheck // nothing was written to it

	var query [querySize]byte // all zeroes ask for the device's descriptor
	var descriptor [1024]byte
	var length uint32
	err = windows.DeviceIoControl(volume, ioctlStorageQueryProperty, &query[0], querySize, &descriptor[0], uint32(len(descriptor)), &length, nil)
	return err == nil && binary.LittleEndian.Uint32(descriptor[busTypeOffset:]) == busTypeUSB
}
