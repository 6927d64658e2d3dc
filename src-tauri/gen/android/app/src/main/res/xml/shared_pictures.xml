<?xml version="1.0" encoding="utf-8"?>
<paths>
    <cache-path name="pictures" path="pictures/" />
</paths>
