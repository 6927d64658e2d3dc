<?xml version="1.0" encoding="utf-8"?>
<!-- From Android 12: the system copies the saves, and nothing of the web view's. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="root" path="save-a.json" />
        <include domain="root" path="save-b.json" />
        <include domain="root" path="device-a.json" />
        <include domain="root" path="device-b.json" />
        <include domain="root" path="players" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="save-a.json" />
        <include domain="root" path="save-b.json" />
        <include domain="root" path="device-a.json" />
        <include domain="root" path="device-b.json" />
        <include domain="root" path="players" />
    </device-transfer>
</data-extraction-rules>
