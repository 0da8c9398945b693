<?php
// MediaWiki accepts {{#widget:…}} only once the word is listed in a file like this.

$magicWords = [ 'en' => [ 'widget' => [ 0, 'widget' ] ] ];
