<?xml version="1.0" encoding="utf-8"?>
<!-- Up to Android 11: the same files as in data_extraction_rules.xml. -->
<full-backup-content>
    <include domain="root" path="save-a.json" />
    <include domain="root" path="save-b.json" />
    <include domain="root" path="device-a.json" />
    <include domain="root" path="device-b.json" />
    <include domain="root" path="players" />
</full-backup-content>
