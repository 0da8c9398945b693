<?php
// What the test wiki changes from a fresh install. It is copied beside LocalSettings.php.

// Short addresses and pictures of pages, as most fan wikis have
$wgArticlePath = '/wiki/$1';
$wgEnableUploads = true;
$wgUseImageMagick = false;
wfLoadExtension( 'PageImages' );
wfLoadExtension( 'TextExtracts' );

// Nothing is written outside the wiki's folder, and nothing is fetched from outside.
$wgUploadDirectory = __DIR__ . '/images';
$wgUploadPath = '/images';
$wgCacheDirectory = __DIR__ . '/cache';
$wgDBerrorLog = false;
$wgDebugLogGroups = [];
$wgPingback = false;
$wgUseInstantCommons = false;

// Debian has neither Widgets nor IframeTag. These show what the parser would hand to each.
$wgExtensionMessagesFiles['StandIns'] = __DIR__ . '/magic.php';
$wgHooks['ParserFirstCallInit'][] = static function ( $parser ) {
	$show = static fn ( $values ) => Html::element( 'samp', [], json_encode( $values ) );
	$parser->setHook( 'iframe', static fn ( $text, $attributes ) => $show( $attributes ) );
	$parser->setFunctionHook(
		'widget',
		static fn ( $parser, ...$arguments ) => $parser->insertStripItem( $show( $arguments ) )
	);
};
